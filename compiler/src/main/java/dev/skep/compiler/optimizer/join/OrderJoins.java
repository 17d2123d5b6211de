package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.estimate.Estimator;
import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import java.util.HashSet;

/** Rebuilds each tree of joins in the cheapest order found, with the larger sides on the left. */
public final class OrderJoins implements Rule {
  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    return query.mapTrees(tree -> order(tree, context.estimator()));
  }

  private static Plan order(Plan plan, Estimator estimator) {
    if (!JoinGraph.startsAt(plan)) {
      return plan.mapChildren(child -> order(child, estimator));
    }
    JoinGraph graph = new JoinGraph(JoinGraph.mapRelations(plan, input -> order(input, estimator)));
    JoinSizes sizes = new JoinSizes(graph, new HashSet<>(plan.output()), estimator);
    return new JoinAssembly(graph, sizes).plan(new JoinSearch(graph, sizes).best());
  }
}
