package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;

/** Dates as text. */
public final class DateText {
  /** What {@link #parse} gives for bytes that hold no date. */
  public static final int INVALID = Integer.MIN_VALUE;

  private DateText() {}

  /** The days since 1970 of the date that the bytes begin with, or INVALID. */
  public static int parse(byte[] bytes, int start, int end) {
    throw new UnsupportedOperationException();
  }

  public static void write(int days, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
