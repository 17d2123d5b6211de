package dev.skep.compiler.optimizer.filter;

import dev.skep.compiler.optimizer.facts.Implication;
import dev.skep.compiler.optimizer.simplify.Simplifier;
import dev.skep.compiler.plan.Join;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sorts a join's own conjuncts, and those that come from above, to the places where they hold. */
final class JoinConditions {
  private final List<Expression> left = new ArrayList<>();
  private final List<Expression> right = new ArrayList<>();
  private final Set<Column> leftColumns;
  private final Set<Column> rightColumns;
  private final List<Expression> on;
  private final List<Expression> above;

  JoinConditions(Join join, List<Expression> fromAbove, Simplifier simplifier) {
    leftColumns = new HashSet<>(join.left().output());
    rightColumns = new HashSet<>(join.right().output());
    JoinKind kind = join.kind();
    List<Expression> own = new ArrayList<>(And.split(join.condition()));
    if (kind == JoinKind.INNER) {
      own.addAll(fromAbove);
    }
    on = sink(own, !kind.keepsUnmatchedLeft(), !kind.keepsUnmatchedRight());
    above =
        kind == JoinKind.INNER
            ? List.of()
            : sink(fromAbove, !join.padsLeft(), kind == JoinKind.RIGHT);
    if (!join.padsLeft()) {
      infer(join, simplifier);
    }
  }

  List<Expression> left() {
    return left;
  }

  List<Expression> right() {
    return right;
  }

  List<Expression> on() {
    return on;
  }

  List<Expression> above() {
    return above;
  }

  /** Hands conjuncts to the sides that may take them, and returns the rest. */
  private List<Expression> sink(List<Expression> conjuncts, boolean toLeft, boolean toRight) {
    List<Expression> rest = toLeft ? Implication.separate(conjuncts, leftColumns, left) : conjuncts;
    return toRight ? Implication.separate(rest, rightColumns, right) : rest;
  }

  /** Everything that is known here is known of any two rows that match. */
  private void infer(Join join, Simplifier simplifier) {
    List<Expression> known = new ArrayList<>(on);
    known.addAll(left);
    known.addAll(right);
    Equalities.addConditionsOf(join.left(), known);
    Equalities.addConditionsOf(join.right(), known);
    for (Expression inferred : Equalities.consequences(known, simplifier)) {
      if (Implication.isTestable(inferred, rightColumns)) {
        right.add(inferred);
      } else if (!join.kind().keepsUnmatchedLeft()
          && Implication.isTestable(inferred, leftColumns)) {
        left.add(inferred);
      }
    }
  }
}
