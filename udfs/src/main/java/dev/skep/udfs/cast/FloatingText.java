package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;

/** FLOAT and DOUBLE as text. */
public final class FloatingText {
  private FloatingText() {}

  /** The number in the bytes from {@code start} up to {@code end}, or else {@code otherwise}. */
  public static double parseDouble(byte[] bytes, int start, int end, double otherwise) {
    throw new UnsupportedOperationException();
  }

  /** The number in the bytes from {@code start} up to {@code end}, or else {@code otherwise}. */
  public static float parseFloat(byte[] bytes, int start, int end, float otherwise) {
    throw new UnsupportedOperationException();
  }

  public static void write(double value, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  public static void write(float value, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
