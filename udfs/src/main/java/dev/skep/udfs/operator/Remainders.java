package dev.skep.udfs.operator;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** {@code %} and {@code pmod}. */
public final class Remainders {
  private Remainders() {}

  @Builtin(
      name = {"%", "mod"},
      usage = "a % b, mod(a, b)",
      help = "The remainder of a division, with the sign of a. NULL if b is zero.",
      example = "-7 % 3",
      result = "-1")
  public static @Nullable Integer remainder(int a, int b) {
    return b == 0 ? null : a % b;
  }

  @Overload
  public static @Nullable Byte remainder(byte a, byte b) {
    return b == 0 ? null : (byte) (a % b);
  }

  @Overload
  public static @Nullable Short remainder(short a, short b) {
    return b == 0 ? null : (short) (a % b);
  }

  @Overload
  public static @Nullable Long remainder(long a, long b) {
    return b == 0 ? null : a % b;
  }

  @Overload
  public static @Nullable Float remainder(float a, float b) {
    return b == 0 ? null : a % b;
  }

  @Overload
  public static @Nullable Double remainder(double a, double b) {
    return b == 0 ? null : a % b;
  }

  @Overload
  @Typing(DecimalRules.Remainder.class)
  public static @Nullable BigDecimal remainder(BigDecimal a, BigDecimal b) {
    return b.signum() == 0 ? null : a.remainder(b);
  }

  @Builtin(
      name = "pmod",
      usage = "pmod(a, b)",
      help = "The remainder of a division, with the sign of b. NULL if b is zero.",
      example = "pmod(-7, 3)",
      result = "2")
  public static @Nullable Integer modulus(int a, int b) {
    return b == 0 ? null : Math.floorMod(a, b);
  }

  @Overload
  public static @Nullable Byte modulus(byte a, byte b) {
    return b == 0 ? null : (byte) Math.floorMod(a, b);
  }

  @Overload
  public static @Nullable Short modulus(short a, short b) {
    return b == 0 ? null : (short) Math.floorMod(a, b);
  }

  @Overload
  public static @Nullable Long modulus(long a, long b) {
    return b == 0 ? null : Math.floorMod(a, b);
  }

  @Overload
  public static @Nullable Float modulus(float a, float b) {
    return b == 0 ? null : (a % b + b) % b;
  }

  @Overload
  public static @Nullable Double modulus(double a, double b) {
    return b == 0 ? null : (a % b + b) % b;
  }

  @Overload
  @Typing(DecimalRules.Modulus.class)
  public static @Nullable BigDecimal modulus(BigDecimal a, BigDecimal b) {
    return b.signum() == 0 ? null : a.remainder(b).add(b).remainder(b);
  }
}
