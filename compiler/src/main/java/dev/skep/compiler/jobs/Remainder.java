package dev.skep.compiler.jobs;

import dev.skep.compiler.plan.Materialized;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.runtime.spec.StoredFile;
import java.util.List;
import java.util.Map;

/**
 * What a statement has yet to compute.
 *
 * @param stored by the id of each {@link Materialized} relation so far, its files
 * @param jobs how many jobs have been launched
 * @param overflows how often the next wave has failed for a broadcast that was too large
 */
public record Remainder(
    QueryPlan plan, Map<Integer, List<StoredFile>> stored, int jobs, int overflows) {
  public Remainder {
    stored = Map.copyOf(stored);
  }

  public static Remainder of(QueryPlan plan) {
    return new Remainder(plan, Map.of(), 0, 0);
  }

  public boolean isEmpty() {
    return plan.sinks().isEmpty();
  }

  /** The same work, after its wave has failed for a broadcast that was too large. */
  public Remainder afterOverflow(Wave failed) {
    return new Remainder(plan, stored, jobs + failed.jobs().size(), overflows + 1);
  }
}
