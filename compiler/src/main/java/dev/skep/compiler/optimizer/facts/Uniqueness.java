package dev.skep.compiler.optimizer.facts;

import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Distribute;
import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.JoinKeys;
import dev.skep.compiler.plan.Limit;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.compiler.plan.Sort;
import dev.skep.compiler.plan.Subquery;
import dev.skep.compiler.plan.Values;
import dev.skep.compiler.plan.Window;
import dev.skep.runtime.expression.AggregatePhase;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import java.util.HashSet;
import java.util.Set;

/** Proves from a plan's shape that it repeats no key. Declared keys are not trusted. */
public final class Uniqueness {
  private Uniqueness() {}

  public static boolean hasAtMostOneRow(Plan plan) {
    return isUnique(plan, Set.of());
  }

  /** Whether no left row can match more than one right row. */
  public static boolean matchesAtMostOnce(Join join) {
    Set<Column> keys = new HashSet<>();
    for (JoinKeys.Pair pair : JoinKeys.of(join).pairs()) {
      if (pair.right() instanceof Column key) {
        keys.add(key);
      }
    }
    return isUnique(join.right(), keys);
  }

  /** Whether no two rows agree in all of the columns, counting NULLs as equal. */
  public static boolean isUnique(Plan plan, Set<Column> columns) {
    if (plan instanceof Aggregate aggregate) {
      return aggregate.phase() != AggregatePhase.PARTIAL && columns.containsAll(aggregate.keys());
    }
    if (plan instanceof Values values) {
      return values.rows().size() <= 1;
    }
    if (plan instanceof Limit limit) {
      return limit.count() <= 1 || isUnique(limit.input(), columns);
    }
    if (plan instanceof Project project) {
      return isUnique(project.input(), sources(project, columns));
    }
    if (plan instanceof Join join) {
      return !join.padsLeft()
          && isUnique(join.left(), columns)
          && (!join.kind().outputsRight() || matchesAtMostOnce(join));
    }
    boolean addsNoRows =
        plan instanceof Filter
            || plan instanceof Sort
            || plan instanceof Distribute
            || plan instanceof Window
            || plan instanceof Subquery;
    return addsNoRows && isUnique(plan.children().get(0), columns);
  }

  private static Set<Column> sources(Project project, Set<Column> columns) {
    Set<Column> sources = new HashSet<>();
    for (Assignment assignment : project.assignments()) {
      if (columns.contains(assignment.column()) && assignment.value() instanceof Column source) {
        sources.add(source);
      }
    }
    return sources;
  }
}
