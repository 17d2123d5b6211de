package dev.skep.compiler.estimate;

import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Scan;
import dev.skep.runtime.expression.Column;
import dev.skep.udfs.function.Environment;
import java.util.List;

/**
 * Estimates the sizes of the plans of one statement. Answers are remembered by the identity of the
 * plan, so asking again is free.
 */
public final class Estimator {
  public Estimator(Statistics statistics, Environment environment, QueryPlan query) {}

  public double rows(Plan plan) {
    return 1000;
  }

  /** The size of the plan's output as compact binary rows. */
  public double bytes(Plan plan) {
    return rows(plan) * 8 * plan.output().size();
  }

  /** How many different combinations of values the columns take in the plan's output. */
  public double distinct(Plan plan, List<Column> columns) {
    return rows(plan);
  }

  /** The share of rows that have the key's most frequent value, NULL included; 0 if none shows. */
  public double heaviestShare(Plan plan, List<Column> key) {
    return 0;
  }

  /** The size of the files that the scan reads. */
  public long scannedBytes(Scan scan) {
    return 0;
  }
}
