package dev.skep.udfs.math;

import dev.skep.udfs.registry.Builtin;
import org.jspecify.annotations.Nullable;

/** Functions of angles, which are in radians. */
public final class Trigonometry {
  private Trigonometry() {}

  @Builtin(
      name = "pi",
      usage = "pi()",
      help = "The ratio of a circle's circumference to its diameter.",
      example = "pi()",
      result = "3.141592653589793")
  public static double pi() {
    return Math.PI;
  }

  @Builtin(
      name = "degrees",
      usage = "degrees(x)",
      help = "An angle in radians as degrees.",
      example = "degrees(pi())",
      result = "180.0")
  public static double degrees(double x) {
    return Math.toDegrees(x);
  }

  @Builtin(
      name = "radians",
      usage = "radians(x)",
      help = "An angle in degrees as radians.",
      example = "radians(180)",
      result = "3.141592653589793")
  public static double radians(double x) {
    return Math.toRadians(x);
  }

  @Builtin(
      name = "sin",
      usage = "sin(x)",
      help = "The sine of an angle in radians.",
      example = "sin(pi() / 2)",
      result = "1.0")
  public static double sin(double x) {
    return Math.sin(x);
  }

  @Builtin(
      name = "cos",
      usage = "cos(x)",
      help = "The cosine of an angle in radians.",
      example = "cos(pi())",
      result = "-1.0")
  public static double cos(double x) {
    return Math.cos(x);
  }

  @Builtin(
      name = "tan",
      usage = "tan(x)",
      help = "The tangent of an angle in radians.",
      example = "tan(0)",
      result = "0.0")
  public static double tan(double x) {
    return Math.tan(x);
  }

  @Builtin(
      name = "asin",
      usage = "asin(x)",
      help = "The angle whose sine is x. NULL unless x is from -1 to 1.",
      example = "asin(1)",
      result = "1.5707963267948966")
  public static @Nullable Double asin(double x) {
    return Math.abs(x) > 1 ? null : Math.asin(x);
  }

  @Builtin(
      name = "acos",
      usage = "acos(x)",
      help = "The angle whose cosine is x. NULL unless x is from -1 to 1.",
      example = "acos(1)",
      result = "0.0")
  public static @Nullable Double acos(double x) {
    return Math.abs(x) > 1 ? null : Math.acos(x);
  }

  @Builtin(
      name = "atan",
      usage = "atan(x)",
      help = "The angle whose tangent is x.",
      example = "atan(1)",
      result = "0.7853981633974483")
  public static double atan(double x) {
    return Math.atan(x);
  }

  @Builtin(
      name = "sinh",
      usage = "sinh(x)",
      help = "The hyperbolic sine.",
      example = "sinh(1)",
      result = "1.1752011936438014")
  public static double sinh(double x) {
    return Math.sinh(x);
  }

  @Builtin(
      name = "cosh",
      usage = "cosh(x)",
      help = "The hyperbolic cosine.",
      example = "cosh(0)",
      result = "1.0")
  public static double cosh(double x) {
    return Math.cosh(x);
  }

  @Builtin(
      name = "tanh",
      usage = "tanh(x)",
      help = "The hyperbolic tangent.",
      example = "tanh(1)",
      result = "0.7615941559557649")
  public static double tanh(double x) {
    return Math.tanh(x);
  }
}
