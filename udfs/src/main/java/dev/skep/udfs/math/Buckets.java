package dev.skep.udfs.math;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Sorts numbers into the equal ranges of a histogram. */
public final class Buckets {
  private Buckets() {}

  @Builtin(
      name = "width_bucket",
      usage = "width_bucket(x, from, to, count)",
      help =
          "Which of count equal ranges between from and to holds x, counting from 1. A value before them gives 0, and one at their end or beyond gives count + 1.",
      example = "width_bucket(35, 0, 100, 10)",
      result = "4")
  public static int bucket(double x, double from, double to, int count) {
    check(from == to, count);
    double direction = Math.signum(to - from);
    if (x * direction < from * direction) {
      return 0;
    }
    return x * direction >= to * direction
        ? count + 1
        : (int) Math.floor(count * (x - from) / (to - from) + 1);
  }

  @Overload
  public static int bucket(long x, long from, long to, int count) {
    return bucket(BigDecimal.valueOf(x), BigDecimal.valueOf(from), BigDecimal.valueOf(to), count);
  }

  @Overload
  public static int bucket(BigDecimal x, BigDecimal from, BigDecimal to, int count) {
    check(from.compareTo(to) == 0, count);
    BigDecimal whole = BigDecimal.valueOf(count);
    BigDecimal before =
        x.subtract(from).multiply(whole).divide(to.subtract(from), 0, RoundingMode.FLOOR);
    return before.signum() < 0 ? 0 : before.min(whole).intValue() + 1;
  }

  private static void check(boolean isEmpty, int count) {
    if (isEmpty) {
      throw new SkepException("The two bounds of width_bucket must differ");
    }
    if (count <= 0 || count == Integer.MAX_VALUE) {
      throw new SkepException(
          "The count of width_bucket must be from 1 to "
              + (Integer.MAX_VALUE - 1)
              + ", not "
              + count);
    }
  }
}
