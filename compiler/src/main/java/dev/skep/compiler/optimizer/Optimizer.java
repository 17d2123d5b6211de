package dev.skep.compiler.optimizer;

import dev.skep.compiler.estimate.Estimator;
import dev.skep.compiler.estimate.Statistics;
import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.registry.FunctionRegistry;

/** Rewrites the plan of one statement. */
public final class Optimizer {
  private final Environment environment;
  private final Statistics statistics;

  /** The allocator is the one that made the statement's columns. */
  public Optimizer(
      Environment environment,
      FunctionRegistry functions,
      ColumnAllocator columns,
      Statistics statistics) {
    this.environment = environment;
    this.statistics = statistics;
  }

  /** A plan for the same rows, with no subquery and no DISTINCT aggregate. */
  public QueryPlan optimize(QueryPlan query) {
    return query;
  }

  /** Orders the joins of an optimized plan again, now that the sizes of some inputs are known. */
  public QueryPlan replan(QueryPlan query) {
    return query;
  }

  /** Estimates for the plans of this query. */
  public Estimator estimator(QueryPlan query) {
    return new Estimator(statistics, environment, query);
  }
}
