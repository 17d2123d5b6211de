package dev.skep.compiler.optimizer.subquery;

import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.optimizer.rule.SharedPlans;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Subquery;

/**
 * Removes every {@link Subquery}. The outermost goes first, so that each one's input reads nothing
 * from outside by the time it is reached.
 */
public final class UnnestSubqueries implements Rule {
  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    SharedPlans shared = new SharedPlans(query, context.columns());
    return shared.mapTrees(query, new Unnesting(context, shared)::unnest);
  }
}
