package dev.skep.compiler.jobs;

import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.JoinKeys;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Cast;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKey;
import dev.skep.runtime.spec.JoinKind;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join with its inputs lowered. Its left side streams past, and its right side is kept.
 *
 * @param swapped whether they are the plan's right and left
 */
record JoinSides(
    JoinKind kind,
    Side left,
    Side right,
    Expression residual,
    @Nullable Column mark,
    boolean swapped) {
  /**
   * One input.
   *
   * @param share how many of its plan's rows are expected to pass its key filter, from zero to one
   */
  record Side(Lowered.Ready rows, List<JoinKey> keys, double share) {
    /** A column for each key: the key itself if it is one. */
    List<Assignment> keysAsColumns(ColumnAllocator columns) {
      return JoinKey.values(keys).stream()
          .map(
              key ->
                  new Assignment(
                      key instanceof Column column ? column : columns.column("key", key.type()),
                      key))
          .toList();
    }

    List<Column> keyColumns() {
      return keys.stream().flatMap(key -> key.value().columns().stream()).distinct().toList();
    }
  }

  static JoinSides of(Join join, Lowered.Ready left, Lowered.Ready right) {
    JoinKeys split = JoinKeys.of(join);
    List<JoinKey> leftKeys = new ArrayList<>();
    List<JoinKey> rightKeys = new ArrayList<>();
    List<Expression> residual = new ArrayList<>(And.split(split.residual()));
    for (JoinKeys.Pair pair : split.pairs()) {
      if (pair.nullSafe()
          && pair.left().type() instanceof DecimalType
          && !pair.left().type().equals(pair.right().type())) {
        // A key that overflows the common type becomes NULL, and would match a real one.
        residual.add(
            new Comparison(Comparison.Operator.NULL_SAFE_EQUAL, pair.left(), pair.right()));
      }
      leftKeys.add(new JoinKey(unified(pair.left(), pair.right().type()), pair.nullSafe()));
      rightKeys.add(new JoinKey(unified(pair.right(), pair.left().type()), pair.nullSafe()));
    }
    JoinSides sides =
        new JoinSides(
            join.kind(),
            new Side(left, leftKeys, 1),
            new Side(right, rightKeys, 1),
            And.of(residual),
            join.mark(),
            false);
    return join.kind() == JoinKind.RIGHT ? sides.swap() : sides;
  }

  /**
   * Decimals get one scale, so that equal numbers have equal bytes. One that overflows equals none.
   */
  private static Expression unified(Expression key, DataType other) {
    if (key.type() instanceof DecimalType own && other instanceof DecimalType theirs) {
      int scale = Math.max(own.scale(), theirs.scale());
      int digits = Math.max(own.precision() - own.scale(), theirs.precision() - theirs.scale());
      return Cast.to(
          new DecimalType(Math.min(DecimalType.MAX_PRECISION, digits + scale), scale), key);
    }
    return key;
  }

  boolean canSwap() {
    return kind == JoinKind.INNER || kind == JoinKind.FULL;
  }

  JoinSides swap() {
    return new JoinSides(
        kind == JoinKind.RIGHT ? JoinKind.LEFT : kind, right, left, residual, mark, !swapped);
  }

  JoinSides with(Side newLeft, Side newRight) {
    return new JoinSides(kind, newLeft, newRight, residual, mark, swapped);
  }
}
