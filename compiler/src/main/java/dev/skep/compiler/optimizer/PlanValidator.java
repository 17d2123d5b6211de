package dev.skep.compiler.optimizer;

import dev.skep.compiler.plan.Expand;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.PlanPrinter;
import dev.skep.compiler.plan.Project;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Sink;
import dev.skep.compiler.plan.Subquery;
import dev.skep.compiler.plan.Union;
import dev.skep.runtime.expression.Call;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.udfs.type.DataType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks what every rule may assume of a plan, and must leave true. */
final class PlanValidator {
  private final QueryPlan query;
  private final Set<Column> made = new HashSet<>();

  private PlanValidator(QueryPlan query) {
    this.query = query;
  }

  /** What is wrong with the plan, with the plan itself, if anything is. */
  static Optional<String> fault(QueryPlan query) {
    try {
      new PlanValidator(query).check();
      return Optional.empty();
    } catch (IllegalStateException fault) {
      return Optional.of(fault.getMessage() + "\n" + String.join("\n", PlanPrinter.lines(query)));
    }
  }

  private void check() {
    for (Plan tree : query.trees()) {
      check(tree, Set.of());
    }
    for (Sink sink : query.sinks()) {
      require(
          sink.input().output().containsAll(sink.reads()),
          "lacks a column of its sink",
          sink.input());
    }
  }

  private void check(Plan node, Set<Column> enclosing) {
    Set<Column> given = new HashSet<>();
    for (Plan child : node.children()) {
      Set<Column> visible = new HashSet<>(enclosing);
      if (node instanceof Subquery) {
        visible.addAll(given);
      }
      check(child, visible);
      given.addAll(child.output());
    }
    for (Column read : node.reads()) {
      require(given.contains(read) || enclosing.contains(read), "reads the unknown " + read, node);
    }
    List<Column> output = node.output();
    require(new HashSet<>(output).size() == output.size(), "gives a column twice", node);
    for (Column column : output) {
      require(given.contains(column) || made.add(column), "makes " + column + " again", node);
    }
    checkTypes(node);
  }

  private void checkTypes(Plan node) {
    if (node instanceof Project project) {
      requireTypes(project.expressions(), node);
      project
          .definitions()
          .keySet()
          .forEach(
              column ->
                  require(!project.input().output().contains(column), "changes " + column, node));
    } else if (node instanceof Union union) {
      union.sources().forEach(sources -> requireTypes(sources, node));
    } else if (node instanceof Expand expand) {
      expand.projections().forEach(projection -> requireTypes(projection, node));
    } else if (node instanceof Shared read) {
      requireTypes(read.sources(), node);
      Plan plan = query.shared().get(read.id());
      require(plan != null && plan.output().containsAll(read.sources()), "has no source", node);
    }
    for (Expression expression : node.expressions()) {
      expression.forEachNode(
          part -> {
            if (part instanceof Call call) {
              List<DataType> parameters = call.function().signature().parameterTypes();
              require(types(call.arguments()).equals(parameters), "miscalls " + call.name(), node);
            }
          });
    }
  }

  private static void requireTypes(List<? extends Expression> values, Plan node) {
    require(
        types(values).equals(types(node.output())),
        "gives values of other types than its columns",
        node);
  }

  private static List<DataType> types(List<? extends Expression> expressions) {
    return expressions.stream().map(Expression::type).toList();
  }

  private static void require(boolean holds, String otherwise, Plan node) {
    if (!holds) {
      throw new IllegalStateException("'" + PlanPrinter.describe(node) + "' " + otherwise);
    }
  }
}
