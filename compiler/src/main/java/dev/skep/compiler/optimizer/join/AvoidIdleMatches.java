package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.estimate.Estimator;
import dev.skep.compiler.optimizer.facts.Repeatability;
import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.spec.JoinKind;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * Where repeated rows make no difference, as on the right of a semi join, turns an inner join that
 * multiplies the rows of its one needed side into a semi join.
 */
public final class AvoidIdleMatches implements Rule {
  private static final double LEAST_GROWTH = 2;

  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    return query.mapTrees(tree -> search(tree, context.estimator()));
  }

  private static Plan search(Plan plan, Estimator estimator) {
    if (plan instanceof Join join && !join.kind().outputsRight()) {
      Plan right = asSet(join.right(), join.reads(), estimator);
      return join.withChildren(List.of(search(join.left(), estimator), right));
    }
    if (plan instanceof Aggregate distinct && distinct.calls().isEmpty()) {
      return distinct.mapChildren(input -> asSet(input, distinct.reads(), estimator));
    }
    return plan.mapChildren(child -> search(child, estimator));
  }

  /** A plan that gives the same set of values in the needed columns. */
  private static Plan asSet(Plan plan, Set<Column> needed, Estimator estimator) {
    if (plan instanceof Project project && Repeatability.isDeterministic(project)) {
      return project.mapChildren(input -> asSet(input, project.reads(), estimator));
    }
    if (plan instanceof Join join
        && join.kind() == JoinKind.INNER
        && join.condition().isDeterministic()) {
      for (int side = 0; side < 2; side++) {
        Plan kept = join.children().get(side);
        Plan other = join.children().get(1 - side);
        if (Collections.disjoint(needed, other.output())
            && estimator.rows(join) > LEAST_GROWTH * estimator.rows(kept)) {
          return search(new Join(JoinKind.SEMI, kept, other, join.condition(), null), estimator);
        }
      }
    }
    return search(plan, estimator);
  }
}
