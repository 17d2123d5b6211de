package dev.skep.udfs.type;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The order of boxed values, which is also that of keys. */
public final class ValueOrder {
  private ValueOrder() {}

  /** NULL comes first, at any depth. -0.0 equals 0.0, and NaN equals itself and comes last. */
  public static Comparator<@Nullable Object> of(DataType type) {
    throw new UnsupportedOperationException();
  }
}
