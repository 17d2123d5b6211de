package dev.skep.udfs.cast;

import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Decimals as text. */
public final class DecimalText {
  /** What {@link #parseUnscaled} gives when only {@link #parse} can tell. */
  public static final long NOT_PLAIN = Long.MIN_VALUE;

  private DecimalText() {}

  /** The quick way for plain numbers of up to 18 digits: the unscaled value, or NOT_PLAIN. */
  public static long parseUnscaled(byte[] bytes, int start, int end, DecimalType type) {
    boolean negative = start < end && bytes[start] == '-';
    int first = negative ? start + 1 : start;
    int point = end;
    long value = 0;
    for (int i = first; i < end; i++) {
      int digit = bytes[i] - '0';
      if (digit >= 0 && digit <= 9) {
        value = value * 10 + digit;
      } else if (bytes[i] == '.' && point == end) {
        point = i;
      } else {
        return NOT_PLAIN;
      }
    }
    int whole = point - first;
    int fraction = Math.max(end - point - 1, 0);
    if (whole == 0
        || fraction > type.scale()
        || whole + type.scale() > Math.min(type.precision(), DecimalType.MAX_COMPACT_PRECISION)) {
      return NOT_PLAIN;
    }
    for (int i = fraction; i < type.scale(); i++) {
      value *= 10;
    }
    return negative ? -value : value;
  }

  /** The number rounded to the type, or null if the bytes hold none that fits. */
  public static @Nullable BigDecimal parse(byte[] bytes, int start, int end, DecimalType type) {
    long unscaled = parseUnscaled(bytes, start, end, type);
    if (unscaled != NOT_PLAIN) {
      return BigDecimal.valueOf(unscaled, type.scale());
    }
    Numeral numeral = Numeral.parse(bytes, start, end, Numeral.DECIMAL_EXPONENT_LIMIT);
    return numeral == null ? null : numeral.toDecimal(type);
  }

  /** Writes all {@code scale} digits after the point. */
  public static void write(long unscaled, int scale, ByteSink out) {
    if (unscaled < 0) {
      out.writeByte('-');
    }
    IntegerText.writeMagnitude(unscaled, scale + 1, out);
    if (scale > 0) {
      int point = out.size() - scale;
      out.writeByte(0);
      System.arraycopy(out.bytes(), point, out.bytes(), point + 1, scale);
      out.bytes()[point] = '.';
    }
  }

  /** Writes all the digits of the value's scale, with no exponent. */
  public static void write(BigDecimal value, ByteSink out) {
    out.writeBytes(Text.of(value.toPlainString()));
  }
}
