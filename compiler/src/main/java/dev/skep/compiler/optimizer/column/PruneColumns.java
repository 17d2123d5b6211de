package dev.skep.compiler.optimizer.column;

import dev.skep.compiler.optimizer.facts.Uniqueness;
import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Distribute;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Limit;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Sink;
import dev.skep.compiler.plan.Sort;
import dev.skep.compiler.plan.Union;
import dev.skep.compiler.plan.Window;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.spec.JoinKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes the columns that nothing reads, and the operators that were there only to make them. An
 * operator that holds or sends rows is given no column that it and those above can do without.
 */
public final class PruneColumns implements Rule {
  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    Map<Integer, Set<Column>> readOfShared = new HashMap<>();
    List<Sink> sinks = new ArrayList<>();
    for (Sink sink : query.sinks()) {
      sinks.add(sink.withInput(exactly(sink.input(), new HashSet<>(sink.reads()), readOfShared)));
    }
    Map<Integer, Plan> shared = new HashMap<>();
    for (int id : query.sharedReadersFirst()) {
      Set<Column> read = readOfShared.get(id);
      if (read != null) {
        shared.put(id, exactly(query.sharedPlan(id), read, readOfShared));
      }
    }
    return new QueryPlan(sinks, shared);
  }

  private static Plan exactly(
      Plan plan, Set<Column> needed, Map<Integer, Set<Column>> readOfShared) {
    Plan pruned = atLeast(plan, needed, readOfShared);
    List<Column> output = pruned.output();
    return needed.containsAll(output)
        ? pruned
        : Project.keeping(pruned, Positions.needed(output, needed).of(output));
  }

  private static Plan atLeast(
      Plan plan, Set<Column> needed, Map<Integer, Set<Column>> readOfShared) {
    Plan node = plan.accept(new Narrowing(needed));
    if (node instanceof Shared read) {
      readOfShared.computeIfAbsent(read.id(), id -> new HashSet<>()).addAll(read.sources());
    }
    if (isIdle(node, needed)) {
      return atLeast(node.children().get(0), needed, readOfShared);
    }
    Set<Column> below = node.reads();
    if (!(node instanceof Union)) {
      below.addAll(needed);
    }
    boolean holdsRows =
        node instanceof Join
            || node instanceof Window
            || node instanceof Sort
            || node instanceof Distribute
            || node instanceof Limit;
    return node.mapChildren(
        child ->
            holdsRows ? exactly(child, below, readOfShared) : atLeast(child, below, readOfShared));
  }

  /** Whether the operator gives the rows of its first input, and adds nothing that is needed. */
  private static boolean isIdle(Plan node, Set<Column> needed) {
    if (node instanceof Join join) {
      return join.kind() == JoinKind.MARK
          ? !needed.contains(join.mark())
          : join.kind() == JoinKind.LEFT
              && Collections.disjoint(needed, join.right().output())
              && Uniqueness.matchesAtMostOnce(join);
    }
    return (node instanceof Project project && project.definitions().isEmpty())
        || (node instanceof Window window && window.calls().isEmpty());
  }
}
