package dev.skep.runtime.expression;

import dev.skep.udfs.function.AggregateFunction;
import java.util.ArrayList;
import java.util.List;

/**
 * One aggregate of a grouping.
 *
 * @param filter the condition under which a row counts; {@link Literal#TRUE} if every row does
 */
public record AggregateCall(
    Column result,
    AggregateFunction function,
    List<Expression> arguments,
    boolean distinct,
    Expression filter) {
  public AggregateCall {
    arguments = List.copyOf(arguments);
  }

  /** A call without DISTINCT, with its arguments cast to the types that the function takes. */
  public static AggregateCall of(
      Column result, AggregateFunction function, List<Expression> arguments, Expression filter) {
    List<Expression> cast = new ArrayList<>();
    for (Expression argument : arguments) {
      cast.add(Cast.to(function.signature().parameterTypes().get(cast.size()), argument));
    }
    return new AggregateCall(result, function, cast, false, filter);
  }
}
