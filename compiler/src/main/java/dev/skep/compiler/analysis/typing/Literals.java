package dev.skep.compiler.analysis.typing;

import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Optional;

/** Gives literals their types and values. */
public final class Literals {
  public static final Literal NULL = Literal.nullOf(PrimitiveType.VOID);

  private Literals() {}

  public static Literal of(boolean value) {
    return value ? Literal.TRUE : Literal.FALSE;
  }

  public static Literal of(int value) {
    return new Literal(PrimitiveType.INT, value);
  }

  public static Literal of(long value) {
    return new Literal(PrimitiveType.BIGINT, value);
  }

  public static Literal of(double value) {
    return new Literal(PrimitiveType.DOUBLE, value);
  }

  public static Literal of(String value) {
    return new Literal(PrimitiveType.STRING, Text.of(value));
  }

  /** A number as it is spelled in a statement, perhaps with a sign and a suffix. */
  public static Literal number(String spelling) {
    String text = spelling.toUpperCase(Locale.ROOT);
    String digits = text.substring(0, text.length() - 1);
    try {
      if (text.endsWith("BD")) {
        return decimal(new BigDecimal(text.substring(0, text.length() - 2)))
            .orElse(Literal.nullOf(new DecimalType(1, 0)));
      }
      return switch (text.charAt(text.length() - 1)) {
        case 'Y' -> new Literal(PrimitiveType.TINYINT, Byte.valueOf(digits));
        case 'S' -> new Literal(PrimitiveType.SMALLINT, Short.valueOf(digits));
        case 'L' -> of(Long.parseLong(digits));
        case 'F' -> new Literal(PrimitiveType.FLOAT, Float.valueOf(digits));
        case 'D' -> of(Double.parseDouble(digits));
        default -> plainNumber(text);
      };
    } catch (NumberFormatException e) {
      throw new SkepException(
          "The number " + spelling + " does not fit the type that its suffix names", e);
    }
  }

  /** The narrowest of INT, BIGINT, DECIMAL and DOUBLE that holds it; with an exponent, DOUBLE. */
  private static Literal plainNumber(String text) {
    // Reading a very long number as a BigDecimal would take quadratic time.
    if (text.contains("E") || text.length() > 1000) {
      return of(Double.parseDouble(text));
    }
    BigDecimal number = new BigDecimal(text);
    int bits = text.contains(".") ? Long.SIZE : number.unscaledValue().bitLength();
    if (bits < Long.SIZE) {
      return bits < Integer.SIZE ? of(number.intValue()) : of(number.longValue());
    }
    return decimal(number).orElseGet(() -> of(number.doubleValue()));
  }

  /**
   * The number in the narrowest decimal type, with its fraction rounded to the digits that are
   * left; empty if its whole part is too long.
   */
  static Optional<Literal> decimal(BigDecimal number) {
    BigDecimal value = number.stripTrailingZeros();
    long wholeDigits = Math.max(0, (long) value.precision() - value.scale());
    if (wholeDigits > DecimalType.MAX_PRECISION) {
      return Optional.empty();
    }
    int room = DecimalType.MAX_PRECISION - (int) wholeDigits;
    if (value.scale() > room) {
      boolean vanishes = value.scale() - value.precision() > room;
      return decimal(vanishes ? BigDecimal.ZERO : value.setScale(room, RoundingMode.HALF_UP));
    }
    int scale = Math.max(0, value.scale());
    return Optional.of(
        new Literal(new DecimalType((int) wholeDigits + scale, scale), value.setScale(scale)));
  }
}
