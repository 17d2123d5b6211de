package dev.skep.compiler.optimizer.simplify;

import dev.skep.runtime.expression.Cast;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.ConstantFolder;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.In;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares a value in its own type where that gives the same answer. The comparison is then
 * cheaper, and can prune partitions and be estimated.
 */
final class CastRemoval {
  /** Two decimals of this many digits never become the same double. */
  private static final int DIGITS_IN_DOUBLE = 15;

  private final ConstantFolder folder;

  CastRemoval(ConstantFolder folder) {
    this.folder = folder;
  }

  /** Any literal must be on the right, and not NULL. */
  Comparison from(Comparison comparison) {
    Expression left = comparison.left();
    Expression right = comparison.right();
    Expression bareLeft = bare(left);
    if (right instanceof Literal literal) {
      Literal narrow = exactlyAs(bareLeft.type(), literal);
      if (narrow != null) {
        return new Comparison(comparison.operator(), bareLeft, narrow);
      }
      right = withFewestDigits(literal);
    }
    Expression bareRight = bare(right);
    return areComparable(bareLeft.type(), bareRight.type())
        ? new Comparison(comparison.operator(), bareLeft, bareRight)
        : new Comparison(comparison.operator(), left, right);
  }

  In from(In in) {
    Expression operand = bare(in.operand());
    if (operand.type().equals(in.operand().type())) {
      return in;
    }
    List<Expression> candidates = new ArrayList<>();
    for (Expression candidate : in.candidates()) {
      Literal narrow =
          candidate instanceof Literal literal ? exactlyAs(operand.type(), literal) : null;
      if (narrow == null) {
        return in;
      }
      candidates.add(narrow);
    }
    return new In(operand, candidates);
  }

  /** The literal in another type, if converting it back gives the literal again. */
  private @Nullable Literal exactlyAs(DataType type, Literal literal) {
    if (literal.type().equals(type)) {
      return literal;
    }
    if (folder.foldNode(new Cast(literal, type)) instanceof Literal narrow
        && folder.foldNode(new Cast(narrow, literal.type())).equals(literal)) {
      return narrow;
    }
    return null;
  }

  /** A decimal that was widened for the comparison's sake may no longer fit a long. */
  private static Literal withFewestDigits(Literal literal) {
    if (!(literal.value() instanceof BigDecimal wide)) {
      return literal;
    }
    BigDecimal number = wide.setScale(Math.max(0, wide.stripTrailingZeros().scale()));
    int precision = Math.max(number.precision(), number.scale());
    return new Literal(new DecimalType(precision, number.scale()), number);
  }

  private static boolean areComparable(DataType left, DataType right) {
    return left.equals(right)
        || (left instanceof DecimalType && right instanceof DecimalType)
        || (TypeFamilies.isText(left) && TypeFamilies.isText(right));
  }

  private static Expression bare(Expression expression) {
    return expression instanceof Cast cast && keepsOrder(cast.operand().type(), cast.type())
        ? bare(cast.operand())
        : expression;
  }

  /** Whether the cast turns different values into different ones, in the same order. */
  private static boolean keepsOrder(DataType from, DataType to) {
    if (TypeFamilies.isText(from)) {
      return to == PrimitiveType.STRING;
    }
    if (!TypeFamilies.isExact(from)) {
      return (from == PrimitiveType.FLOAT && to == PrimitiveType.DOUBLE)
          || (from == PrimitiveType.DATE && to == PrimitiveType.TIMESTAMP);
    }
    DecimalType source = TypeFamilies.asDecimal(from);
    if (to == PrimitiveType.DOUBLE) {
      return source.precision() <= DIGITS_IN_DOUBLE;
    }
    if (!(to instanceof DecimalType)
        && !(TypeFamilies.isInteger(to) && TypeFamilies.isInteger(from))) {
      return false;
    }
    DecimalType target = TypeFamilies.asDecimal(to);
    return target.scale() >= source.scale()
        && target.precision() - target.scale() >= source.precision() - source.scale();
  }
}
