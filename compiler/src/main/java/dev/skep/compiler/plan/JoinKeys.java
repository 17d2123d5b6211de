package dev.skep.compiler.plan;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A join's condition, split into the equalities that can key a hash table or a shuffle, and the
 * rest.
 *
 * @param residual what must also hold of a pair of rows; TRUE if nothing
 */
public record JoinKeys(List<Pair> pairs, Expression residual) {
  /**
   * One equality. Its sides are deterministic, and may differ in type as a comparison's may.
   *
   * @param left reads columns of the left input, and no others
   * @param right reads columns of the right input, and no others
   * @param nullSafe whether NULL matches NULL
   */
  public record Pair(Expression left, Expression right, boolean nullSafe) {}

  public JoinKeys {
    pairs = List.copyOf(pairs);
  }

  public static JoinKeys of(Join join) {
    return of(
        join.condition(),
        new HashSet<>(join.left().output()),
        new HashSet<>(join.right().output()));
  }

  /** Splits a condition over two inputs with these columns. */
  public static JoinKeys of(Expression condition, Set<Column> left, Set<Column> right) {
    List<Pair> pairs = new ArrayList<>();
    List<Expression> rest = new ArrayList<>();
    for (Expression conjunct : And.split(condition)) {
      Pair pair = conjunct instanceof Comparison test ? pair(test, left, right) : null;
      if (pair == null) {
        rest.add(conjunct);
      } else {
        pairs.add(pair);
      }
    }
    return new JoinKeys(pairs, And.of(rest));
  }

  public List<Expression> leftKeys() {
    return pairs.stream().map(Pair::left).toList();
  }

  public List<Expression> rightKeys() {
    return pairs.stream().map(Pair::right).toList();
  }

  private static @Nullable Pair pair(Comparison test, Set<Column> left, Set<Column> right) {
    if (!test.isEquality() || !test.isDeterministic()) {
      return null;
    }
    boolean nullSafe = test.operator() == Comparison.Operator.NULL_SAFE_EQUAL;
    if (readsOnly(test.left(), left) && readsOnly(test.right(), right)) {
      return new Pair(test.left(), test.right(), nullSafe);
    }
    if (readsOnly(test.right(), left) && readsOnly(test.left(), right)) {
      return new Pair(test.right(), test.left(), nullSafe);
    }
    return null;
  }

  private static boolean readsOnly(Expression key, Set<Column> side) {
    Set<Column> columns = key.columns();
    return !columns.isEmpty() && side.containsAll(columns);
  }
}
