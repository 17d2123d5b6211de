package dev.skep.runtime.launch;

import dev.skep.runtime.spec.JobSpec;
import dev.skep.runtime.task.TaskReport;
import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;

/** What the winning attempts of a job's tasks did, with their reports in the tasks' order. */
public record JobResult(JobSpec job, int maps, Duration time, List<TaskReport> reports) {
  public long total(ToLongFunction<TaskReport> measure) {
    return reports.stream().mapToLong(measure).sum();
  }
}
