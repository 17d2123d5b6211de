package dev.skep.udfs.encoding;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.value.Text;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions that write numbers in other bases. */
public final class NumberBases {
  private static final long LARGEST_UNSIGNED = -1;

  private NumberBases() {}

  @Builtin(
      name = "bin",
      usage = "bin(integer)",
      help = "The integer in binary, as 64 bits if it is negative.",
      example = "bin(13)",
      result = "1101")
  public static Text bin(long number) {
    return Text.of(Long.toBinaryString(number));
  }

  @Builtin(
      name = "conv",
      usage = "conv(digits, from_base, to_base)",
      help =
          "A number in one base from 2 to 36 written in another, as 64 bits without a sign; or with one, if the second base is negative. Reading stops at the first character that is no digit.",
      example = "conv('ff', 16, 2)",
      result = "11111111")
  public static @Nullable Text conv(Text digits, int fromBase, int toBase) {
    if (digits.length() == 0 || !isBase(fromBase) || !isBase(Math.abs(toBase))) {
      return null;
    }
    boolean negative = digits.byteAt(0) == '-';
    long value = parseUnsigned(digits, negative ? 1 : 0, fromBase);
    String written;
    if (toBase < 0) {
      written =
          (negative || value < 0 ? "-" : "") + Long.toUnsignedString(Math.abs(value), -toBase);
    } else if (negative) {
      written = Long.toUnsignedString(value < 0 ? LARGEST_UNSIGNED : -value, toBase);
    } else {
      written = Long.toUnsignedString(value, toBase);
    }
    return Text.of(written.toUpperCase(Locale.ROOT));
  }

  private static boolean isBase(int base) {
    return base >= Character.MIN_RADIX && base <= Character.MAX_RADIX;
  }

  /** A number that is too large becomes the largest. */
  private static long parseUnsigned(Text digits, int start, int base) {
    long value = 0;
    for (int at = start; at < digits.length(); at++) {
      int digit = Character.digit(digits.byteAt(at), base);
      if (digit < 0) {
        break;
      }
      if (Long.compareUnsigned(value, Long.divideUnsigned(LARGEST_UNSIGNED - digit, base)) > 0) {
        return LARGEST_UNSIGNED;
      }
      value = value * base + digit;
    }
    return value;
  }
}
