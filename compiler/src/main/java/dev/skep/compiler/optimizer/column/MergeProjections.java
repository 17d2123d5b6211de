package dev.skep.compiler.optimizer.column;

import dev.skep.compiler.optimizer.facts.Effort;
import dev.skep.compiler.optimizer.rule.NodeRule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.optimizer.simplify.Simplifier;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes one projection of two, unless that would repeat costly work or move a random draw. */
public final class MergeProjections implements NodeRule {
  /** Keeps a long chain of projections from growing into one expression too deep to compile. */
  private static final int MOST_NODES_INLINED = 100;

  @Override
  public Plan rewrite(Plan node, RuleContext context) {
    if (!(node instanceof Project upper) || !(upper.input() instanceof Project lower)) {
      return node;
    }
    Map<Column, Expression> definitions = lower.definitions();
    List<Assignment> merged = new ArrayList<>();
    Map<Column, Integer> uses = new HashMap<>();
    for (Assignment assignment : upper.assignments()) {
      assignment
          .value()
          .forEachNode(
              part -> {
                if (part instanceof Column column && definitions.containsKey(column)) {
                  uses.merge(column, 1, Integer::sum);
                }
              });
    }
    for (Map.Entry<Column, Expression> definition : definitions.entrySet()) {
      if (!canInline(definition.getValue(), uses.getOrDefault(definition.getKey(), 0))) {
        return node;
      }
    }
    Simplifier simplifier = new Simplifier(context.environment());
    for (Assignment assignment : upper.assignments()) {
      merged.add(
          new Assignment(
              assignment.column(), simplifier.value(assignment.value().substitute(definitions))));
    }
    return new Project(lower.input(), merged);
  }

  private static boolean canInline(Expression value, int uses) {
    return uses == 0
        || value instanceof Column
        || value instanceof Literal
        || (uses == 1 && value.isDeterministic() && Effort.size(value) <= MOST_NODES_INLINED);
  }
}
