package dev.skep.udfs.function;

import org.jspecify.annotations.Nullable;

/** Takes rows of boxed values. The array and its values are borrowed: they hold during the call. */
public interface RowConsumer {
  void accept(@Nullable Object[] row);
}
