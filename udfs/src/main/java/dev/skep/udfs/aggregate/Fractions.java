package dev.skep.udfs.aggregate;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The argument that says which percentiles are wanted: one DOUBLE, or an array of them. */
final class Fractions {
  private Fractions() {}

  /** The type that the argument is read as, which is also the result's. */
  static DataType type(String function, Argument argument) {
    if (argument.type() instanceof ArrayType array) {
      return new ArrayType(AsDoubles.convert(function, Argument.varying(array.element())));
    }
    return AsDoubles.convert(function, argument);
  }

  /** Refuses a fraction that does not lie from 0 to 1. */
  static void check(String function, Object fractions) {
    if (fractions instanceof List<?> list) {
      list.forEach(fraction -> check(function, fraction == null ? "NULL" : fraction));
    } else if (!(fractions instanceof Number number
        && number.doubleValue() >= 0
        && number.doubleValue() <= 1)) {
      throw new SkepException(function + " takes fractions from 0 to 1, not " + fractions);
    }
  }

  /** The percentile for each fraction, in the argument's shape. */
  static Object map(Object fractions, DoubleUnaryOperator percentile) {
    return fractions instanceof List<?> list
        ? list.stream().map(fraction -> map(fraction, percentile)).toList()
        : percentile.applyAsDouble((Double) fractions);
  }
}
