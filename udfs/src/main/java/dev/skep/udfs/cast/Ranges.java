package dev.skep.udfs.cast;

import org.jspecify.annotations.Nullable;

/** A whole number as a narrower type, or NULL if it lies outside that type's range. */
final class Ranges {
  /** A number that is outside all these ranges. */
  static final long OUTSIDE = Long.MIN_VALUE;

  private Ranges() {}

  static @Nullable Byte tinyint(long value) {
    return value == (byte) value ? (byte) value : null;
  }

  static @Nullable Short smallint(long value) {
    return value == (short) value ? (short) value : null;
  }

  static @Nullable Integer integer(long value) {
    return value == (int) value ? (int) value : null;
  }
}
