package dev.skep.runtime.expression;

import dev.skep.udfs.function.AggregateFunction;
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
}
