package dev.skep.compiler.optimizer.aggregate;

import dev.skep.compiler.estimate.Costs;
import dev.skep.compiler.estimate.Estimator;
import dev.skep.compiler.optimizer.facts.Effort;
import dev.skep.compiler.optimizer.facts.Repeatability;
import dev.skep.compiler.optimizer.rule.NodeRule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.optimizer.simplify.Simplifier;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.AggregateSplit;
import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.AggregatePhase;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates in part below joins, where that leaves them far fewer rows. The states pass through
 * the joins like any column, and one that is matched twice is merged twice.
 */
public final class AggregateBeforeJoins implements NodeRule {
  private static final double LARGEST_SHARE_LEFT = 0.25;

  /** Estimates of groups are rough, so the saving must be well above the cost. */
  private static final double MARGIN = 1.5;

  /**
   * An input of a join that has all the columns that the calls read.
   *
   * @param keys those of its columns that are read above it
   * @param padded whether an outer join above it may give rows without a state
   */
  private record Place(Plan input, List<Column> keys, boolean padded) {}

  @Override
  public Plan rewrite(Plan node, RuleContext context) {
    if (!(node instanceof Aggregate written) || written.phase() != AggregatePhase.COMPLETE) {
      return node;
    }
    Project project =
        written.input() instanceof Project given
            ? given
            : Project.keeping(written.input(), written.keys());
    if (!project.input().anyNode(Join.class::isInstance)
        || !Repeatability.isDeterministic(project)) {
      return node;
    }
    Map<Column, Expression> definitions = project.definitions();
    Aggregate aggregate =
        (Aggregate) written.mapExpressions(value -> value.substitute(definitions));
    List<Expression> keyValues =
        written.keys().stream().map(key -> key.substitute(definitions)).toList();
    Place place =
        canRunEarly(aggregate) ? bestPlace(aggregate, project.input(), keyValues, context) : null;
    if (place == null) {
      return node;
    }
    AggregateSplit split = AggregateSplit.of(aggregate, context.columns());
    Aggregate partial = split.partial(place.input(), place.keys());
    Plan joined = replace(project.input(), place.input(), partial);

    Plan keyed =
        Project.assigning(joined, written.keys(), keyValues).over(joined, partial.results());
    return (place.padded() ? split.skippingNullStates() : split).merge(keyed, written.keys());
  }

  /** Rows that the joins would have dropped must not make a call fail. */
  private static boolean canRunEarly(Aggregate aggregate) {
    return aggregate.expressions().stream().noneMatch(Effort::mayFail)
        && aggregate.calls().stream()
            .noneMatch(call -> call.function().signature().name().startsWith("$"));
  }

  private static @Nullable Place bestPlace(
      Aggregate aggregate, Plan top, List<Expression> keyValues, RuleContext context) {
    Estimator estimator = context.estimator();
    Set<Column> arguments = aggregate.callInputs();
    Set<Column> readAbove = Expression.columnsOf(keyValues);
    Place best = null;
    double bestGain = 0;
    double workAbove = 0;
    boolean padded = false;
    for (Plan node = top; isPassable(node); ) {
      if (!(node instanceof Project)) {
        readAbove.addAll(node.reads());
      }
      if (!(node instanceof Join join)) {
        node = node.children().get(0);
        continue;
      }
      boolean goesLeft = join.left().output().containsAll(arguments);
      if (!goesLeft && !canTakeRight(join, arguments, aggregate, context)) {
        break;
      }
      node = goesLeft ? join.left() : join.right();
      padded |= !goesLeft && join.padsRight();
      if (workAbove == 0) {
        double keyBytes = estimator.width(top, List.copyOf(Expression.columnsOf(keyValues)));
        workAbove = estimator.rows(top) * (Costs.INSERTED_ROW + 2 * keyBytes);
      }
      workAbove += estimator.rows(node) * costPerRow(join, goesLeft, estimator);
      Place place =
          new Place(node, node.output().stream().filter(readAbove::contains).toList(), padded);
      double gain = gain(place, workAbove, estimator);
      if (gain > bestGain) {
        best = place;
        bestGain = gain;
      }
    }
    return best;
  }

  private static boolean isPassable(Plan node) {
    boolean rowByRow =
        (node instanceof Join join && !join.padsLeft())
            || node instanceof Filter
            || (node instanceof Project project && project.definitions().isEmpty());
    return rowByRow && Repeatability.isDeterministic(node);
  }

  private static boolean canTakeRight(
      Join join, Set<Column> arguments, Aggregate aggregate, RuleContext context) {
    if (!join.kind().outputsRight() || !join.right().output().containsAll(arguments)) {
      return false;
    }
    Simplifier simplifier = new Simplifier(context.environment());
    Map<Column, Literal> nulls = Literal.nullsFor(join.right().output());
    return !join.padsRight()
        || aggregate.calls().stream().allMatch(call -> skips(call, nulls, simplifier));
  }

  /** Whether the call ignores a row with these values. */
  private static boolean skips(
      AggregateCall call, Map<Column, Literal> values, Simplifier simplifier) {
    for (int i = 0; i < call.arguments().size(); i++) {
      Expression isGiven = new Not(new IsNull(call.arguments().get(i)));
      if (!call.function().acceptsNull().get(i) && simplifier.rejects(isGiven, values)) {
        return true;
      }
    }
    return false;
  }

  private static double costPerRow(Join join, boolean ofLeft, Estimator estimator) {
    return ofLeft && estimator.bytes(join.right()) <= Costs.BROADCAST_BYTES
        ? Costs.probe(estimator.rows(join.right()))
        : Costs.SHUFFLED_ROW;
  }

  private static double gain(Place place, double workAbove, Estimator estimator) {
    double rows = estimator.rows(place.input());
    double groups = estimator.distinct(place.input(), place.keys());
    double cost = (rows + 2 * groups) * Costs.INSERTED_ROW;
    return groups > LARGEST_SHARE_LEFT * rows
        ? 0
        : (1 - groups / rows) * workAbove - MARGIN * cost - Costs.JOB / 4;
  }

  /** The projections on the way only narrow rows, and would drop the states. */
  @SuppressWarnings("ReferenceEquality") // One place in the tree is meant, not an equal plan.
  private static Plan replace(Plan plan, Plan old, Plan partial) {
    if (plan == old) {
      return partial;
    }
    if (!plan.anyNode(node -> node == old)) {
      return plan;
    }
    Plan replaced = plan.mapChildren(child -> replace(child, old, partial));
    return replaced instanceof Project project ? project.input() : replaced;
  }
}
