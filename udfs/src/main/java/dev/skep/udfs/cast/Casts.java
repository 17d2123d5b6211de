package dev.skep.udfs.cast;

import dev.skep.udfs.function.Environment;
import dev.skep.udfs.function.ScalarFunction;
import dev.skep.udfs.type.DataType;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the method that converts one type to another. */
public final class Casts {
  private Casts() {}

  /**
   * A function of one argument, which gives NULL for a value that does not convert.
   *
   * @throws SkepException if there is no such cast
   */
  public static ScalarFunction function(DataType from, DataType to) {
    throw new UnsupportedOperationException();
  }

  /** Converts boxed values, NULL among them. A result may share its argument's bytes. */
  public static UnaryOperator<@Nullable Object> converter(
      DataType from, DataType to, Environment environment) {
    throw new UnsupportedOperationException();
  }
}
