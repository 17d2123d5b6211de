package dev.skep.compiler.optimizer.filter;

import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Sink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Moves each condition as far down as it holds. A shared plan is given the alternatives that its
 * readers ask for.
 */
public final class PushFilters implements Rule {
  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    FilterDescent descent = new FilterDescent(context);
    List<Sink> sinks = new ArrayList<>();
    for (Sink sink : query.sinks()) {
      sinks.add(sink.withInput(descent.push(sink.input(), List.of())));
    }
    Map<Integer, Plan> shared = new HashMap<>();
    for (int id : query.sharedReadersFirst()) {
      Plan plan = query.sharedPlan(id);
      shared.put(id, descent.push(plan, descent.demandedOf(id, plan)));
    }
    return new QueryPlan(sinks, shared);
  }
}
