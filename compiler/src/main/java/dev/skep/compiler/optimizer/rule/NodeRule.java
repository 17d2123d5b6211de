package dev.skep.compiler.optimizer.rule;

import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import java.util.function.UnaryOperator;

/** A rule that looks at one operator at a time, from the leaves up. */
public interface NodeRule extends Rule {
  /** What replaces the operator; the operator itself if the rule does not apply. */
  Plan rewrite(Plan node, RuleContext context);

  @Override
  default QueryPlan apply(QueryPlan query, RuleContext context) {
    UnaryOperator<Plan> step = node -> rewrite(node, context);
    return query.mapTrees(tree -> tree.rewrite(step));
  }
}
