package dev.skep.udfs.registry;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import dev.skep.udfs.function.AggregateFunction;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.ScalarFunction;
import dev.skep.udfs.function.TableFunction;
import dev.skep.udfs.function.WindowFunction;
import java.util.List;
import java.util.Optional;

/**
 * Finds built-in functions by name, in any case. Creating one costs nothing.
 *
 * <p>Each resolving method throws a {@link SkepException} if the name is unknown or of another
 * kind, or if no overload takes the arguments.
 */
public final class FunctionRegistry {
  public ScalarFunction scalar(String name, List<Argument> arguments) {
    throw new UnsupportedOperationException();
  }

  public AggregateFunction aggregate(String name, List<Argument> arguments) {
    throw new UnsupportedOperationException();
  }

  /** A window function, or else an aggregate that is applied to each frame. */
  public WindowFunction window(String name, List<Argument> arguments) {
    throw new UnsupportedOperationException();
  }

  public TableFunction table(String name, List<Argument> arguments) {
    throw new UnsupportedOperationException();
  }

  /** The main kind of the function, if there is one of this name. */
  public Optional<FunctionKind> kind(String name) {
    throw new UnsupportedOperationException();
  }

  /** Every name and alias that users may call, in order. */
  public List<String> names() {
    throw new UnsupportedOperationException();
  }

  public Optional<FunctionHelp> help(String name) {
    throw new UnsupportedOperationException();
  }

  /** The failure to report for a name that no function has. It suggests the nearest. */
  public SkepException unknown(String name) {
    return new SkepException("Unknown function " + name + Suggestions.hint(name, names()));
  }
}
