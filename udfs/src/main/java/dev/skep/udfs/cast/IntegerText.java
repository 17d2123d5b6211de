package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;

/** Whole numbers as text. */
public final class IntegerText {
  private IntegerText() {}

  /**
   * The number in the bytes from {@code start} up to {@code end}, without any fraction or
   * surrounding spaces, or {@code otherwise} if they hold none that fits a long.
   */
  public static long parse(byte[] bytes, int start, int end, long otherwise) {
    throw new UnsupportedOperationException();
  }

  public static void write(long value, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
