package dev.skep.runtime.launch;

import dev.skep.runtime.spec.JobSpec;
import dev.skep.runtime.task.RunningJobs;
import dev.skep.runtime.task.TaskFailure;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.mapreduce.Job;

/** A job that Hadoop has accepted. Closing it ends the job if it still runs. */
final class LaunchedJob implements AutoCloseable {
  private static final Duration LOCAL_POLL = Duration.ofMillis(1);
  private static final Duration CLUSTER_POLL = Duration.ofMillis(200);

  private final long startNanos = System.nanoTime();
  private final RunningJobs.RunningJob running;
  private final boolean local;
  private final Job job;
  private boolean ended;

  LaunchedJob(RunningJobs.RunningJob running, LaunchContext context) throws IOException {
    this.running = running;
    local = running.runtime().submission().capacity().oneProcess();
    try {
      job = HadoopJobs.create(running, context);
      job.submit();
    } catch (IOException | InterruptedException | ClassNotFoundException | RuntimeException e) {
      running.close();
      throw new IOException("Hadoop did not accept the job: " + e.getMessage(), e);
    }
  }

  JobResult await(Runnable heartbeat) throws IOException {
    if (local) {
      running.runtime().compileAll();
    }
    while (!job.isComplete()) {
      heartbeat.run();
      // Hadoop would try a task four times, though a refusal is the same in every attempt.
      Optional<TaskFailure> failure = local ? Optional.empty() : running.directory().failure();
      if (failure.isPresent() && failure.get().kind() != TaskFailure.Kind.OTHER) {
        throw failure.get().toException();
      }
      pause();
    }
    ended = true;
    if (!job.isSuccessful()) {
      throw running.directory().failure().map(TaskFailure::toException).orElse(hadoopsOwnFailure());
    }
    JobSpec spec = running.runtime().submission().job();
    int maps = running.splits().size();
    return new JobResult(
        spec,
        maps,
        Duration.ofNanos(System.nanoTime() - startNanos),
        running.directory().reports(maps + spec.reducers()));
  }

  private SkepException hadoopsOwnFailure() throws IOException {
    try {
      String cause =
          local
              ? "see the log, with --hiveconf hive.root.logger=WARN,console"
              : job.getStatus().getFailureInfo().strip().replaceAll("\\s+", " ");
      return new SkepException(
          "Job " + job.getJobID() + " ended as " + job.getJobState() + ": " + cause);
    } catch (InterruptedException e) {
      throw new InterruptedIOException(e.getMessage());
    }
  }

  private void pause() {
    LockSupport.parkNanos((local ? LOCAL_POLL : CLUSTER_POLL).toNanos());
  }

  @Override
  public void close() {
    try (running;
        job) {
      if (!ended && local) {
        // The scratch directory is about to go, so its writers must have stopped.
        running.runtime().stop();
        while (!job.isComplete()) {
          pause();
        }
      } else if (!ended) {
        job.killJob();
      }
    } catch (IOException unreachable) {
      // The statement is failing already, and a job that runs on can publish nothing.
    }
  }
}
