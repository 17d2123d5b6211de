package dev.skep.udfs.function;

import dev.skep.udfs.type.DataType;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an argument before any row is read.
 *
 * @param value the boxed value of a constant argument; null for a NULL, or if it is not constant
 */
public record Argument(DataType type, boolean constant, @Nullable Object value) {
  public static Argument varying(DataType type) {
    return new Argument(type, false, null);
  }

  public static Argument constant(DataType type, @Nullable Object value) {
    return new Argument(type, true, value);
  }
}
