package dev.skep.udfs.operator;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.type.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** {@code *}, {@code /} and {@code div}. */
public final class Multiplication {
  private Multiplication() {}

  @Builtin(
      name = "*",
      usage = "a * b",
      help = "The product. Integer overflow is an error unless skep.integer.overflow is wrap.",
      example = "4 * 2.5",
      result = "10.0")
  public static int multiply(CallSite site, int a, int b) {
    return Overflow.toInt(site, (long) a * b);
  }

  @Overload
  public static byte multiply(CallSite site, byte a, byte b) {
    return Overflow.toTinyint(site, (long) a * b);
  }

  @Overload
  public static short multiply(CallSite site, short a, short b) {
    return Overflow.toSmallint(site, (long) a * b);
  }

  @Overload
  public static long multiply(CallSite site, long a, long b) {
    long product = a * b;
    Overflow.check(site, Math.multiplyHigh(a, b) != product >> 63);
    return product;
  }

  @Overload
  public static float multiply(float a, float b) {
    return a * b;
  }

  @Overload
  public static double multiply(double a, double b) {
    return a * b;
  }

  @Overload
  @Typing(DecimalRules.Product.class)
  public static BigDecimal multiply(BigDecimal a, BigDecimal b) {
    return a.multiply(b);
  }

  @Builtin(
      name = "/",
      usage = "a / b",
      help =
          "The quotient: a decimal if one operand is a decimal and the other exact, otherwise a double. NULL if b is zero.",
      example = "7 / 2",
      result = "3.5")
  public static @Nullable Double divide(double a, double b) {
    return b == 0 ? null : a / b;
  }

  @Overload
  @Typing(DecimalRules.Quotient.class)
  public static @Nullable BigDecimal divide(CallSite site, BigDecimal a, BigDecimal b) {
    int scale = ((DecimalType) site.signature().resultType()).scale();
    return b.signum() == 0 ? null : a.divide(b, scale, RoundingMode.HALF_UP);
  }

  @Builtin(
      name = "div",
      usage = "a DIV b",
      help = "The quotient of two integers without its fraction, as a bigint. NULL if b is zero.",
      example = "7 DIV 2",
      result = "3")
  public static @Nullable Long quotient(CallSite site, long a, long b) {
    Overflow.check(site, a == Long.MIN_VALUE && b == -1);
    return b == 0 ? null : a / b;
  }
}
