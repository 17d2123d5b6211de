package dev.skep.compiler.optimizer.facts;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Or;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Weakens a condition until it reads only some columns, so that it can be tested early. */
public final class Implication {
  private Implication() {}

  /** Whether the conjunct can be tested as it is where only these columns are known. */
  public static boolean isTestable(Expression conjunct, Set<Column> columns) {
    return !conjunct.anyNode(node -> node instanceof Column read && !columns.contains(read))
        && conjunct.isDeterministic();
  }

  /**
   * A condition on the columns that is true wherever the given one is; TRUE if there is none. Of
   * {@code (a = 1 AND b = 2) OR (a = 3 AND b = 4)}, what concerns {@code a} is {@code a = 1 OR a =
   * 3}.
   */
  public static Expression on(Set<Column> columns, Expression condition) {
    if (!(condition instanceof And) && !(condition instanceof Or)) {
      return isTestable(condition, columns) && !Effort.mayFail(condition)
          ? condition
          : Literal.TRUE;
    }
    List<Expression> parts = new ArrayList<>();
    for (Expression operand : condition.children()) {
      parts.add(on(columns, operand));
    }
    if (condition instanceof And) {
      return And.of(parts);
    }
    return parts.contains(Literal.TRUE) ? Literal.TRUE : Or.of(parts);
  }

  /**
   * Adds to {@code early} all that the conjuncts say of the columns alone, and returns those that
   * must still be tested later.
   */
  public static List<Expression> separate(
      List<Expression> conjuncts, Set<Column> columns, List<Expression> early) {
    List<Expression> later = new ArrayList<>();
    for (Expression conjunct : conjuncts) {
      if (isTestable(conjunct, columns)) {
        early.add(conjunct);
      } else {
        later.add(conjunct);
        early.addAll(And.split(on(columns, conjunct)));
      }
    }
    return later;
  }
}
