package dev.skep.compiler.optimizer.rule;

import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.PlanCopy;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Shared;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** The shared plans of a statement, while a rule adds to them. */
public final class SharedPlans {
  private final NavigableMap<Integer, Plan> plans;
  private final ColumnAllocator columns;

  public SharedPlans(QueryPlan query, ColumnAllocator columns) {
    this.plans = new TreeMap<>(query.shared());
    this.columns = columns;
  }

  /** Has the plan run once, and returns a reader that takes its place, with the same columns. */
  public Shared share(Plan plan) {
    int id = plans.isEmpty() ? 0 : plans.lastKey() + 1;
    Plan copy = PlanCopy.of(plan, columns).plan();
    plans.put(id, copy);
    return new Shared(id, plan.output(), copy.output());
  }

  /** Applies {@code rule} to the trees that the query has, and keeps the plans that it shares. */
  public QueryPlan mapTrees(QueryPlan query, UnaryOperator<Plan> rule) {
    QueryPlan rewritten = query.mapTrees(rule);
    plans.putAll(rewritten.shared());
    return new QueryPlan(rewritten.sinks(), plans);
  }
}
