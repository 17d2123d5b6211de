package dev.skep.udfs.operator;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import java.math.BigDecimal;
import java.time.Duration;

/** The unary {@code -} and {@code +}. */
public final class Signs {
  private Signs() {}

  @Builtin(
      name = "negative",
      usage = "negative(x), -x",
      help = "The number or interval with its sign reversed.",
      example = "negative(3)",
      result = "-3")
  public static int negate(CallSite site, int x) {
    return Overflow.toInt(site, -(long) x);
  }

  @Overload
  public static byte negate(CallSite site, byte x) {
    return Overflow.toTinyint(site, -x);
  }

  @Overload
  public static short negate(CallSite site, short x) {
    return Overflow.toSmallint(site, -x);
  }

  @Overload
  public static long negate(CallSite site, long x) {
    return Addition.subtract(site, 0L, x);
  }

  @Overload
  public static float negate(float x) {
    return -x;
  }

  @Overload
  public static double negate(double x) {
    return -x;
  }

  @Overload
  public static BigDecimal negate(BigDecimal x) {
    return x.negate();
  }

  @Overload
  public static Duration negate(Duration x) {
    return x.negated();
  }

  @Overload("negative")
  @Sql("interval_year_month")
  public static int negateMonths(@Sql("interval_year_month") int x) {
    return -x;
  }

  @Builtin(
      name = "positive",
      usage = "positive(x), +x",
      help = "The value unchanged.",
      example = "positive(-3)",
      result = "-3")
  @Sql("primitive")
  public static Object keep(@Sql("primitive") Object x) {
    return x;
  }
}
