package dev.skep.runtime.task;

import dev.skep.runtime.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * A job's directory in the statement's scratch space. Every attempt of a task writes under its own
 * name, and the first to rename its report to the task's name is the one that counts.
 */
public final class JobDirectory {
  /** The key of the job's configuration that names the directory. */
  public static final String KEY = "skep.job.directory";

  private static final String REPORT = "report-";
  private static final String FAILURE = "failure-";

  private final Path path;
  private final FileSystem files;
  private final Json json;

  public JobDirectory(Path path, Configuration configuration, Json json) throws IOException {
    this.path = path;
    this.files = path.getFileSystem(configuration);
    this.json = json;
  }

  /** A mapper for all that such a directory holds. */
  public static Json newJson() {
    return new Json(new SubmissionModule());
  }

  public Path path() {
    return path;
  }

  /** A place for one of an attempt's files. */
  Path file(String attempt, String name) {
    return new Path(path, attempt + "-" + name);
  }

  public void writeSubmission(Submission submission) throws IOException {
    write(new Path(path, "job.json"), submission);
  }

  Submission readSubmission() throws IOException {
    return read(new Path(path, "job.json"), Submission.class);
  }

  /** Publishes the report of a task, unless another attempt has. Maps come before reducers. */
  void publish(String attempt, int task, TaskReport report) throws IOException {
    publish(file(attempt, "report"), new Path(path, REPORT + task), report);
  }

  void publish(String attempt, TaskFailure failure) throws IOException {
    publish(file(attempt, "failure"), new Path(path, FAILURE + attempt), failure);
  }

  private void publish(Path draft, Path name, Object value) throws IOException {
    write(draft, value);
    if (!files.rename(draft, name) && !files.exists(name)) {
      throw new IOException("Cannot rename " + draft + " to " + name);
    }
  }

  /** The reports of all tasks, in their order. */
  public List<TaskReport> reports(int tasks) throws IOException {
    List<TaskReport> reports = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      reports.add(read(new Path(path, REPORT + task), TaskReport.class));
    }
    return reports;
  }

  /** The most telling failure of any attempt so far. */
  public Optional<TaskFailure> failure() throws IOException {
    if (!files.exists(path)) {
      return Optional.empty();
    }
    List<TaskFailure> failures = new ArrayList<>();
    for (FileStatus file : files.listStatus(path, name -> name.getName().startsWith(FAILURE))) {
      failures.add(read(file.getPath(), TaskFailure.class));
    }
    return failures.stream().min(Comparator.comparing(TaskFailure::kind));
  }

  private void write(Path file, Object value) throws IOException {
    try (OutputStream out = files.create(file, false)) {
      out.write(json.write(value));
    }
  }

  private <T> T read(Path file, Class<T> type) throws IOException {
    try (InputStream in = files.open(file)) {
      return json.read(in.readAllBytes(), type);
    }
  }
}
