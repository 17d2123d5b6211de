package dev.skep.compiler.analysis.typing;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;

/** Builds interval expressions. */
public final class Intervals {
  /** Holds any count of seconds that an interval can have, to the nanosecond. */
  private static final DecimalType COUNT = new DecimalType(28, 9);

  private Intervals() {}

  public static Expression of(Expression value, Expr.Interval.Unit unit, Calls calls) {
    Expression interval =
        switch (unit) {
          case YEAR_TO_MONTH -> calls.cast(value, PrimitiveType.INTERVAL_YEAR_MONTH);
          case DAY_TO_SECOND -> calls.cast(value, PrimitiveType.INTERVAL_DAY_TIME);
          case YEAR -> months(value, 12, calls);
          case MONTH -> months(value, 1, calls);
          case DAY -> seconds(value, 86_400, calls);
          case HOUR -> seconds(value, 3_600, calls);
          case MINUTE -> seconds(value, 60, calls);
          case SECOND -> seconds(value, 1, calls);
        };
    if (value instanceof Literal given
        && given.value() != null
        && calls.evaluate(interval).value() == null) {
      throw new SkepException(
          "'" + given.value() + "' is no interval of " + unit.name().replace('_', ' '));
    }
    return interval;
  }

  private static Expression months(Expression count, int each, Calls calls) {
    return calls.call("$interval_months", calls.cast(count, PrimitiveType.INT), Literals.of(each));
  }

  private static Expression seconds(Expression count, int each, Calls calls) {
    return calls.call("$interval_seconds", calls.cast(count, COUNT), Literals.of(each));
  }
}
