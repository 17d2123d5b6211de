package dev.skep.compiler.optimizer.simplify;

import dev.skep.compiler.optimizer.rule.NodeRule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;

/** Simplifies every expression of the plan. */
public final class SimplifyExpressions implements NodeRule {
  @Override
  public Plan rewrite(Plan node, RuleContext context) {
    Simplifier simplifier = new Simplifier(context.environment());
    return node instanceof Filter || node instanceof Join
        ? node.mapExpressions(simplifier::condition)
        : node.mapExpressions(simplifier::value);
  }
}
