package dev.skep.runtime.expression;

import dev.skep.udfs.function.WindowFunction;
import java.util.List;

/**
 * One function over a window.
 *
 * @param arguments each a {@link Column} or a {@link Literal}
 */
public record WindowCall(
    Column result,
    WindowFunction function,
    List<Expression> arguments,
    WindowFrame frame,
    boolean distinct,
    boolean ignoreNulls) {
  public WindowCall {
    arguments = List.copyOf(arguments);
  }
}
