package dev.skep.runtime.task;

import dev.skep.runtime.codegen.PipelineCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The jobs that have tasks in this process. Hadoop makes a task from a configuration alone, so this
 * is the one place where tasks can meet to share compiled code and broadcasts. A job is known by
 * its directory, which no other job ever has.
 */
public final class RunningJobs {
  private static final ConcurrentMap<String, RunningJob> JOBS = new ConcurrentHashMap<>();

  /**
   * One job in this process.
   *
   * @param splits in the client, those to submit
   */
  public record RunningJob(JobRuntime runtime, JobDirectory directory, List<ChunkSplit> splits)
      implements AutoCloseable {
    /** Lets go of the job, and stops its tasks in this process. */
    @Override
    public void close() {
      runtime.stop();
      JOBS.remove(directory.path().toString());
    }
  }

  private RunningJobs() {}

  /** Makes a job known in the client, until it is closed. */
  public static RunningJob start(
      JobRuntime runtime, JobDirectory directory, List<ChunkSplit> splits) {
    RunningJob job = new RunningJob(runtime, directory, splits);
    JOBS.put(directory.path().toString(), job);
    return job;
  }

  /** The job of a task. A process that is not the client's reads it from its directory. */
  static RunningJob of(Configuration task) throws IOException {
    try {
      return JOBS.computeIfAbsent(task.get(JobDirectory.KEY), path -> load(new Path(path), task));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static RunningJob load(Path path, Configuration task) {
    try {
      JobDirectory directory = new JobDirectory(path, task, JobDirectory.newJson());
      return new RunningJob(
          new JobRuntime(directory.readSubmission(), task, new PipelineCompiler()),
          directory,
          List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
