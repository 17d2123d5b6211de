package dev.skep.udfs.cast;

import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.value.ByteSink;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Decimals as text. */
public final class DecimalText {
  /** What {@link #parseUnscaled} gives when only {@link #parse} can tell. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  private DecimalText() {}

  /** The quick way for plain numbers of up to 18 digits: the unscaled value, or NOT_PLAIN. */
  public static long parseUnscaled(byte[] bytes, int start, int end, DecimalType type) {
    throw new UnsupportedOperationException();
  }

  /** The number rounded to the type, or null if the bytes hold none that fits. */
  public static @Nullable BigDecimal parse(byte[] bytes, int start, int end, DecimalType type) {
    throw new UnsupportedOperationException();
  }

  /** Writes all {@code scale} digits after the point. */
  public static void write(long unscaled, int scale, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  /** Writes all the digits of the value's scale, with no exponent. */
  public static void write(BigDecimal value, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
