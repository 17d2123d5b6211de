package dev.skep.compiler.optimizer.filter;

import dev.skep.compiler.optimizer.facts.Effort;
import dev.skep.compiler.optimizer.rule.NodeRule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Plan;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tests first what drops the most rows for its cost, so that a scan decodes less. Conjuncts that
 * may fail go last and keep their order, and so stay behind whatever guarded them.
 */
public final class OrderConjuncts implements NodeRule {
  @Override
  public Plan rewrite(Plan node, RuleContext context) {
    if (!(node instanceof Filter filter) || !(filter.condition() instanceof And and)) {
      return node;
    }
    Map<Expression, Double> costPerRowDropped = new HashMap<>();
    for (Expression conjunct : and.operands()) {
      costPerRowDropped.put(
          conjunct,
          Effort.mayFail(conjunct)
              ? Double.POSITIVE_INFINITY
              : Effort.of(conjunct)
                  / (1.001 - context.estimator().share(filter.input(), conjunct)));
    }
    List<Expression> ordered = new ArrayList<>(and.operands());
    ordered.sort(
        Comparator.comparingDouble(conjunct -> costPerRowDropped.getOrDefault(conjunct, 0.0)));
    return Filter.of(filter.input(), ordered);
  }
}
