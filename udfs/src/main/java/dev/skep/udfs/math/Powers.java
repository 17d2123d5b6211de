package dev.skep.udfs.math;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import org.jspecify.annotations.Nullable;

/** Powers, roots and logarithms. */
public final class Powers {
  private static final int LARGEST_FACTORIAL = 20;

  private Powers() {}

  @Builtin(
      name = "e",
      usage = "e()",
      help = "The base of natural logarithms.",
      example = "e()",
      result = "2.718281828459045")
  public static double e() {
    return Math.E;
  }

  @Builtin(
      name = "exp",
      usage = "exp(x)",
      help = "e to the power of x.",
      example = "exp(0)",
      result = "1.0")
  public static double exp(double x) {
    return Math.exp(x);
  }

  @Builtin(
      name = {"power", "pow"},
      usage = "power(x, y)",
      help = "x to the power of y, as a double.",
      example = "power(2, 10)",
      result = "1024.0")
  public static double power(double x, double y) {
    return Math.pow(x, y);
  }

  @Builtin(
      name = "sqrt",
      usage = "sqrt(x)",
      help = "The square root. NULL if x is negative.",
      example = "sqrt(6.25)",
      result = "2.5")
  public static @Nullable Double sqrt(double x) {
    return x < 0 ? null : Math.sqrt(x);
  }

  @Builtin(
      name = "cbrt",
      usage = "cbrt(x)",
      help = "The cube root.",
      example = "cbrt(-27)",
      result = "-3.0")
  public static double cbrt(double x) {
    return Math.cbrt(x);
  }

  @Builtin(
      name = "ln",
      usage = "ln(x)",
      help = "The natural logarithm. NULL unless x is above zero.",
      example = "ln(1)",
      result = "0.0")
  @Overload("log")
  public static @Nullable Double ln(double x) {
    return x <= 0 ? null : Math.log(x);
  }

  @Builtin(
      name = "log",
      usage = "log([base, ]x)",
      help =
          "The logarithm to the base, or else the natural one. NULL unless the base is above one and x above zero.",
      example = "log(2, 8)",
      result = "3.0")
  public static @Nullable Double log(double base, double x) {
    return base <= 1 || x <= 0 ? null : Math.log(x) / Math.log(base);
  }

  @Builtin(
      name = "log2",
      usage = "log2(x)",
      help = "The logarithm to base 2. NULL unless x is above zero.",
      example = "log2(1024)",
      result = "10.0")
  public static @Nullable Double log2(double x) {
    return log(2, x);
  }

  @Builtin(
      name = "log10",
      usage = "log10(x)",
      help = "The logarithm to base 10. NULL unless x is above zero.",
      example = "log10(1000)",
      result = "3.0")
  public static @Nullable Double log10(double x) {
    return x <= 0 ? null : Math.log10(x);
  }

  @Builtin(
      name = "factorial",
      usage = "factorial(n)",
      help = "The product of the integers from 1 to n. NULL unless n is from 0 to 20.",
      example = "factorial(5)",
      result = "120")
  public static @Nullable Long factorial(long n) {
    if (n < 0 || n > LARGEST_FACTORIAL) {
      return null;
    }
    long product = 1;
    for (long factor = 2; factor <= n; factor++) {
      product *= factor;
    }
    return product;
  }
}
