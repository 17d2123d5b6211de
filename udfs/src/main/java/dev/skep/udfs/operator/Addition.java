package dev.skep.udfs.operator;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import java.math.BigDecimal;

/** {@code +} and {@code -} on numbers. */
public final class Addition {
  private Addition() {}

  @Builtin(
      name = "+",
      usage = "a + b",
      help =
          "The sum of two numbers or two intervals, a date or timestamp moved on by an interval, or a date moved on by a number of days. Integer overflow is an error unless skep.integer.overflow is wrap.",
      example = "2 + 1.5",
      result = "3.5")
  public static int add(CallSite site, int a, int b) {
    return Overflow.toInt(site, (long) a + b);
  }

  @Overload
  public static byte add(CallSite site, byte a, byte b) {
    return Overflow.toTinyint(site, (long) a + b);
  }

  @Overload
  public static short add(CallSite site, short a, short b) {
    return Overflow.toSmallint(site, (long) a + b);
  }

  @Overload
  public static long add(CallSite site, long a, long b) {
    long sum = a + b;
    Overflow.check(site, ((a ^ sum) & (b ^ sum)) < 0);
    return sum;
  }

  @Overload
  public static float add(float a, float b) {
    return a + b;
  }

  @Overload
  public static double add(double a, double b) {
    return a + b;
  }

  @Overload
  @Typing(DecimalRules.Sum.class)
  public static BigDecimal add(BigDecimal a, BigDecimal b) {
    return a.add(b);
  }

  @Builtin(
      name = "-",
      usage = "a - b",
      help =
          "The difference of two numbers or two intervals, the interval between two dates or timestamps, or one of these moved back by an interval, or a date by a number of days. Integer overflow is an error unless skep.integer.overflow is wrap.",
      example = "2 - 5",
      result = "-3")
  public static int subtract(CallSite site, int a, int b) {
    return Overflow.toInt(site, (long) a - b);
  }

  @Overload
  public static byte subtract(CallSite site, byte a, byte b) {
    return Overflow.toTinyint(site, (long) a - b);
  }

  @Overload
  public static short subtract(CallSite site, short a, short b) {
    return Overflow.toSmallint(site, (long) a - b);
  }

  @Overload
  public static long subtract(CallSite site, long a, long b) {
    long difference = a - b;
    Overflow.check(site, ((a ^ b) & (a ^ difference)) < 0);
    return difference;
  }

  @Overload
  public static float subtract(float a, float b) {
    return a - b;
  }

  @Overload
  public static double subtract(double a, double b) {
    return a - b;
  }

  @Overload
  @Typing(DecimalRules.Sum.class)
  public static BigDecimal subtract(BigDecimal a, BigDecimal b) {
    return a.subtract(b);
  }
}
