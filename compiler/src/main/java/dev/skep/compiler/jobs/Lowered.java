package dev.skep.compiler.jobs;

import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.spec.Step;
import java.util.List;
import java.util.function.UnaryOperator;

/** What has become of an operator in this wave. */
sealed interface Lowered {
  /** The operator as a later wave should see it, if its rows are not used in this one. */
  Plan plan();

  /** An operator that needs rows which this wave stores. */
  record Waiting(Plan plan) implements Lowered {}

  /**
   * An operator whose rows this wave can produce, as the rows of some flows.
   *
   * @param live those of its columns that later operators need
   */
  record Ready(Plan plan, List<Column> live, List<Flow> flows) implements Lowered {
    /** The plan of just the live columns. */
    Plan narrowed() {
      return live.equals(plan.output()) ? plan : Project.keeping(plan, live);
    }

    Ready mapFlows(UnaryOperator<Flow> change) {
      return new Ready(plan, live, flows.stream().map(change).toList());
    }

    Ready then(Step step) {
      return mapFlows(flow -> flow.then(step));
    }

    /** Whether no row has been through the shuffle yet. */
    boolean isMapWork() {
      return flows.stream().allMatch(flow -> flow.origin() instanceof Flow.Read);
    }

    /** Whether the client can run a little of the flows, as they do nothing but give rows. */
    boolean canBeSampled() {
      return isMapWork() && flows.stream().noneMatch(Flow::runsProgram);
    }

    /** Whether all rows pass through one task. */
    boolean isSerial() {
      return flows.size() == 1 && flows.get(0).isSerial();
    }

    long scannedBytes() {
      return flows.stream().mapToLong(Flow::scannedBytes).sum();
    }
  }
}
