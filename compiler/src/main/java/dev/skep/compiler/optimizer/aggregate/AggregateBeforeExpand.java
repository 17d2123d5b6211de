package dev.skep.compiler.optimizer.aggregate;

import dev.skep.compiler.optimizer.facts.Repeatability;
import dev.skep.compiler.optimizer.rule.NodeRule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.AggregateSplit;
import dev.skep.compiler.plan.Expand;
import dev.skep.compiler.plan.Plan;
import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.AggregatePhase;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Groups by the finest keys first, so that grouping sets copy the groups and not every row. */
public final class AggregateBeforeExpand implements NodeRule {
  private static final double LARGEST_SHARE_LEFT = 0.5;
  private static final double LEAST_ROWS = 50_000;

  @Override
  public Plan rewrite(Plan node, RuleContext context) {
    if (!(node instanceof Aggregate aggregate)
        || aggregate.phase() != AggregatePhase.COMPLETE
        || !(aggregate.input() instanceof Expand expand)
        || !Repeatability.isDeterministic(expand)
        || !Repeatability.isDeterministic(aggregate)) {
      return node;
    }
    Map<Column, Column> passed = expand.passedColumns();
    if (!passed.keySet().containsAll(Aggregate.of(expand, List.of(), aggregate.calls()).reads())) {
      return node;
    }
    Expand keys = onlyKeys(expand, aggregate.keys());
    List<Column> finest = List.copyOf(keys.reads());
    double rows = context.estimator().rows(expand.input());
    if (rows < LEAST_ROWS
        || context.estimator().distinct(expand.input(), finest) > LARGEST_SHARE_LEFT * rows) {
      return node;
    }
    Aggregate onInput = (Aggregate) aggregate.mapExpressions(value -> value.substitute(passed));
    AggregateSplit split = AggregateSplit.of(onInput, context.columns());
    Aggregate partial = split.partial(expand.input(), finest);
    List<Column> states = split.partialCalls().stream().map(AggregateCall::result).toList();
    return split.merge(
        new Expand(partial, keys.output(), keys.projections()).passing(states), aggregate.keys());
  }

  private static Expand onlyKeys(Expand expand, List<Column> keys) {
    List<List<Expression>> projections = new ArrayList<>();
    for (List<Expression> projection : expand.projections()) {
      Map<Column, Expression> values = Column.paired(expand.output(), projection);
      projections.add(keys.stream().map(key -> key.substitute(values)).toList());
    }
    return new Expand(expand.input(), keys, projections);
  }
}
