package dev.skep.runtime.format.field;

import dev.skep.udfs.value.Words;

/**
 * Reads the commonest forms of numbers and dates from whole words, with no loop over digits. The
 * array must have eight spare bytes after the field. Any other form gives {@link #OTHER}, and is
 * left to the general parsers.
 */
final class WordParsing {
  static final long OTHER = Long.MIN_VALUE;

  private static final long ZEROS = 0x3030303030303030L;

  /** The bytes of {@code 0000-00-}. */
  private static final long YEAR_AND_MONTH = 0x2D30302D30303030L;

  private static final long DASHES = 0xFF0000FF00000000L;

  /**
   * Two bits for each month from 1: its days beyond 28. Leap days are left to the general parser.
   */
  private static final int EXTRA_DAYS = 0b11_10_11_10_11_11_10_11_10_11_00_11_00;

  private static final int DAYS_FROM_MARCH_OF_YEAR_0_TO_1970 = 719_468;

  private WordParsing() {}

  /** One to sixteen digits. */
  static long integer(byte[] bytes, int start, int length) {
    if (length > Long.BYTES) {
      return longInteger(bytes, start, length);
    }
    long digits = digits(bytes, start, length);
    return length > 0 && areDigits(digits) ? valueOf(digits) : OTHER;
  }

  private static long longInteger(byte[] bytes, int start, int length) {
    int leading = length - Long.BYTES;
    long high = digits(bytes, start, leading);
    long low = digits(bytes, start + leading, Long.BYTES);
    return leading <= Long.BYTES && areDigits(high) && areDigits(low)
        ? valueOf(high) * 100_000_000 + valueOf(low)
        : OTHER;
  }

  /** The unscaled value of up to eight bytes with exactly {@code scale} digits after a point. */
  static long decimal(byte[] bytes, int start, int length, int scale) {
    if (length > Long.BYTES || length < scale + 2 || bytes[start + length - scale - 1] != '.') {
      return OTHER;
    }
    long word = digits(bytes, start, length);
    long fraction = -1L << (Long.SIZE - scale * Byte.SIZE);
    long digits = (word & fraction) | (word << Byte.SIZE & ~fraction);
    return areDigits(digits) ? valueOf(digits) : OTHER;
  }

  /** The days since 1970 of {@code yyyy-mm-dd}. */
  static long date(byte[] bytes, int start, int length) {
    if (length != 10) {
      return OTHER;
    }
    long head = Words.getLong(bytes, start) ^ YEAR_AND_MONTH;
    long tail = Words.getLong(bytes, start + 2) ^ ZEROS;
    long digits =
        (head & 0xFFFFFFFFL) | (head >>> 8 & 0xFFFF00000000L) | (tail & 0xFFFF000000000000L);
    long pairs = digits * 10 + (digits >>> 8);
    int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
    int month = (int) (pairs >>> 32 & 0xFF);
    int day = (int) (pairs >>> 48 & 0xFF);
    int lastDay = 28 + ((EXTRA_DAYS >>> (2 * month)) & 3);
    boolean inRange = ((year - 1) | (month - 1) | (12 - month) | (day - 1) | (lastDay - day)) >= 0;
    return (head & DASHES) == 0 && areDigits(digits) && inRange
        ? epochDay(year, month, day)
        : OTHER;
  }

  /** Counts years from March, which puts each leap day at the end of one. */
  private static int epochDay(int year, int month, int day) {
    int beforeMarch = (month - 3) >> 31;
    int years = year + beforeMarch;
    int months = month - 3 + (beforeMarch & 12);
    int centuries = years / 100;
    int leapDays = (years >> 2) - centuries + (centuries >> 2);
    return 365 * years
        + leapDays
        + (153 * months + 2) / 5
        + day
        - 1
        - DAYS_FROM_MARCH_OF_YEAR_0_TO_1970;
  }

  /** The bytes as digit values, with the last in the highest place and zeros before the first. */
  private static long digits(byte[] bytes, int start, int length) {
    return (Words.getLong(bytes, start) ^ ZEROS) << (Long.SIZE - length * Byte.SIZE);
  }

  private static boolean areDigits(long word) {
    return (((word + 0x7676767676767676L) | word) & 0x8080808080808080L) == 0;
  }

  /** Joins neighbouring digits into pairs, then fours, then all eight. */
  private static long valueOf(long digits) {
    long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00FF00FF00FF00FFL;
    long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000FFFF0000FFFFL;
    return (fours * (10_000L << 32 | 1)) >>> 32;
  }
}
