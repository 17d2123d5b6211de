package dev.skep.compiler.optimizer.filter;

import dev.skep.compiler.optimizer.simplify.Simplifier;
import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.PlanCopy;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.runtime.spec.JoinKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes joins whose rows are then kept only for having a match, or for having none. */
final class ExistenceJoins {
  private ExistenceJoins() {}

  /**
   * A semi or anti join with the same columns and the rows that might pass; null if there is none.
   */
  static @Nullable Plan narrowed(
      Join join, List<Expression> conjuncts, Simplifier simplifier, ColumnAllocator columns) {
    Column mark = join.mark();
    if (mark != null && conjuncts.contains(mark)) {
      return Project.adding(
          join.withKind(JoinKind.SEMI), List.of(new Assignment(mark, Literal.TRUE)));
    }
    if (mark != null && conjuncts.contains(new Not(mark))) {
      return Project.adding(
          join.withKind(JoinKind.ANTI), List.of(new Assignment(mark, Literal.FALSE)));
    }
    if (join.kind() == JoinKind.LEFT) {
      for (Expression conjunct : conjuncts) {
        if (conjunct instanceof IsNull test
            && test.operand() instanceof Column column
            && join.right().output().contains(column)
            && simplifier.rejects(join.condition(), Literal.nullsFor(List.of(column)))) {
          PlanCopy right = PlanCopy.of(join.right(), columns);
          Expression condition = join.condition().substitute(right.columns());
          return Project.padding(
              new Join(JoinKind.ANTI, join.left(), right.plan(), condition, null),
              join.right().output());
        }
      }
    }
    return null;
  }
}
