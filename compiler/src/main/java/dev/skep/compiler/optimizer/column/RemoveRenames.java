package dev.skep.compiler.optimizer.column;

import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Expand;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Sink;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Reads the original wherever a column is only another's copy, so that rules see they are one. */
public final class RemoveRenames implements Rule {
  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    Map<Column, Column> originals = new HashMap<>();
    for (Plan tree : query.trees()) {
      collect(tree, originals);
    }
    if (originals.isEmpty()) {
      return query;
    }
    UnaryOperator<Column> names = column -> originals.getOrDefault(column, column);
    QueryPlan renamed = query.mapTrees(tree -> tree.rewrite(node -> rename(node, names)));
    List<Sink> sinks = renamed.sinks().stream().map(sink -> sink.mapColumns(names)).toList();
    return new QueryPlan(sinks, renamed.shared());
  }

  private static void collect(Plan plan, Map<Column, Column> originals) {
    for (Plan child : plan.children()) {
      collect(child, originals);
    }
    if (plan instanceof Project project) {
      for (Assignment assignment : project.assignments()) {
        if (assignment.value() instanceof Column source && !assignment.isIdentity()) {
          originals.put(assignment.column(), originals.getOrDefault(source, source));
        }
      }
    }
  }

  /** Two columns that become one must then be given out only once. */
  private static Plan rename(Plan original, UnaryOperator<Column> names) {
    Plan node = original.mapColumns(names);
    if (node instanceof Shared read) {
      return new Shared(read.id(), read.output(), read.sources().stream().map(names).toList());
    }
    if (node instanceof Project project) {
      return new Project(
          project.input(), Positions.firstOfEach(project.output()).of(project.assignments()));
    }
    if (node instanceof Expand expand) {
      Positions kept = Positions.firstOfEach(expand.output());
      return new Expand(
          expand.input(), kept.of(expand.output()), kept.ofEach(expand.projections()));
    }
    if (node instanceof Aggregate aggregate) {
      List<Column> keys = Positions.firstOfEach(aggregate.keys()).of(aggregate.keys());
      return new Aggregate(aggregate.input(), keys, aggregate.calls(), aggregate.phase());
    }
    return node;
  }
}
