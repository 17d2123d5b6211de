package dev.skep.udfs.operator;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;

/** Operators and shifts on the bits of integers. */
public final class Bits {
  private Bits() {}

  @Builtin(
      name = "&",
      usage = "a & b",
      help = "The bits that are set in both integers.",
      example = "12 & 10",
      result = "8")
  public static int and(int a, int b) {
    return a & b;
  }

  @Overload
  public static byte and(byte a, byte b) {
    return (byte) (a & b);
  }

  @Overload
  public static short and(short a, short b) {
    return (short) (a & b);
  }

  @Overload
  public static long and(long a, long b) {
    return a & b;
  }

  @Builtin(
      name = "|",
      usage = "a | b",
      help = "The bits that are set in either integer.",
      example = "12 | 10",
      result = "14")
  public static int or(int a, int b) {
    return a | b;
  }

  @Overload
  public static byte or(byte a, byte b) {
    return (byte) (a | b);
  }

  @Overload
  public static short or(short a, short b) {
    return (short) (a | b);
  }

  @Overload
  public static long or(long a, long b) {
    return a | b;
  }

  @Builtin(
      name = "^",
      usage = "a ^ b",
      help = "The bits that are set in just one of the integers.",
      example = "12 ^ 10",
      result = "6")
  public static int xor(int a, int b) {
    return a ^ b;
  }

  @Overload
  public static byte xor(byte a, byte b) {
    return (byte) (a ^ b);
  }

  @Overload
  public static short xor(short a, short b) {
    return (short) (a ^ b);
  }

  @Overload
  public static long xor(long a, long b) {
    return a ^ b;
  }

  @Builtin(
      name = "~",
      usage = "~a",
      help = "The integer with every bit inverted.",
      example = "~5",
      result = "-6")
  public static int not(int a) {
    return ~a;
  }

  @Overload
  public static byte not(byte a) {
    return (byte) ~a;
  }

  @Overload
  public static short not(short a) {
    return (short) ~a;
  }

  @Overload
  public static long not(long a) {
    return ~a;
  }

  @Builtin(
      name = "shiftleft",
      usage = "shiftleft(a, n)",
      help = "The bits of an int or a bigint moved n places to the left.",
      example = "shiftleft(3, 2)",
      result = "12")
  public static int shiftLeft(int a, int places) {
    return a << places;
  }

  @Overload
  public static long shiftLeft(long a, int places) {
    return a << places;
  }

  @Builtin(
      name = "shiftright",
      usage = "shiftright(a, n)",
      help = "The bits of an int or a bigint moved n places to the right, keeping the sign.",
      example = "shiftright(-8, 1)",
      result = "-4")
  public static int shiftRight(int a, int places) {
    return a >> places;
  }

  @Overload
  public static long shiftRight(long a, int places) {
    return a >> places;
  }

  @Builtin(
      name = "shiftrightunsigned",
      usage = "shiftrightunsigned(a, n)",
      help = "The bits of an int or a bigint moved n places to the right, with zeros coming in.",
      example = "shiftrightunsigned(-1, 28)",
      result = "15")
  public static int shiftRightUnsigned(int a, int places) {
    return a >>> places;
  }

  @Overload
  public static long shiftRightUnsigned(long a, int places) {
    return a >>> places;
  }
}
