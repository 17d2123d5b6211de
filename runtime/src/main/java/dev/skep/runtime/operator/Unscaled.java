package dev.skep.runtime.operator;

import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decimals as generated code holds them: the unscaled value in a {@code long}. The value {@link
 * #WIDE} says that the number does not fit, and that a {@link BigDecimal} beside it holds it.
 * Arithmetic here gives WIDE for a WIDE operand or on overflow, and the caller then takes the slow
 * way.
 */
public final class Unscaled {
  public static final long WIDE = Long.MIN_VALUE;

  private Unscaled() {}

  public static long powerOfTen(int exponent) {
    long power = 1;
    for (int i = 0; i < exponent; i++) {
      power = multiply(power, 10);
    }
    return power;
  }

  public static long add(long left, long right) {
    long sum = left + right;
    return left == WIDE || right == WIDE || ((left ^ sum) & (right ^ sum)) < 0 ? WIDE : sum;
  }

  public static long subtract(long left, long right) {
    return add(left, -right);
  }

  public static long multiply(long left, long right) {
    long product = left * right;
    return left == WIDE || right == WIDE || Math.multiplyHigh(left, right) != product >> 63
        ? WIDE
        : product;
  }

  /** The unscaled value of a decimal, or WIDE. */
  public static long of(BigDecimal value) {
    if (value.precision() <= DecimalType.MAX_COMPACT_PRECISION) {
      return value.scaleByPowerOfTen(value.scale()).longValue();
    }
    BigInteger unscaled = value.unscaledValue();
    return unscaled.bitLength() < Long.SIZE ? unscaled.longValue() : WIDE;
  }

  public static BigDecimal toDecimal(long unscaled, @Nullable BigDecimal wide, int scale) {
    return unscaled == WIDE ? Objects.requireNonNull(wide) : BigDecimal.valueOf(unscaled, scale);
  }

  /** Writes the part of a row's value that follows a WIDE. */
  public static void writeWide(ByteSink out, BigDecimal wide) {
    out.writeText(Text.of(wide.unscaledValue().toByteArray()));
  }

  public static BigDecimal readWide(ByteSource in, int scale) {
    return new BigDecimal(new BigInteger(in.readText(new Text()).toByteArray()), scale);
  }
}
