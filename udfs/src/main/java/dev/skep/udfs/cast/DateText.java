package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** Dates as text. */
public final class DateText {
  /** What {@link #parse} gives for bytes that hold no date. */
  public static final int INVALID = Integer.MIN_VALUE;

  private static final int DAYS_IN_400_YEARS = 146_097;
  private static final int DAYS_FROM_MARCH_0000_TO_1970 = 719_468;

  private DateText() {}

  /** The days since 1970 of the date that the bytes begin with, or INVALID. */
  public static int parse(byte[] bytes, int start, int end) {
    if (end - start == 10 && bytes[start + 4] == '-' && bytes[start + 7] == '-') {
      int century = twoDigits(bytes, start);
      int year = twoDigits(bytes, start + 2);
      int month = twoDigits(bytes, start + 5);
      int day = twoDigits(bytes, start + 8);
      if ((century | year | month | day) >= 0) {
        return days(century * 100 + year, month, day);
      }
    }
    return read(new Scanner(bytes, start, end));
  }

  static int read(Scanner in) {
    boolean negative = in.minus();
    int year = in.number(4);
    return year < 0 ? INVALID : days(negative ? -year : year, in.field('-'), in.field('-'));
  }

  private static int twoDigits(byte[] bytes, int at) {
    int tens = bytes[at] - '0';
    int ones = bytes[at + 1] - '0';
    return (tens | ones | (9 - tens) | (9 - ones)) < 0 ? -1 : tens * 10 + ones;
  }

  private static int days(int year, int month, int day) {
    if (month < 1 || month > 12 || day < 1) {
      return INVALID;
    }
    if (day > 28 && day > Month.of(month).length(Year.isLeap(year))) {
      return INVALID;
    }
    // In years that start in March the leap day comes last, and month lengths follow a formula.
    int marchYear = month > 2 ? year : year - 1;
    int dayOfYear = (153 * (month > 2 ? month - 3 : month + 9) + 2) / 5 + day - 1;
    int yearOfEra = Math.floorMod(marchYear, 400);
    int dayOfEra = yearOfEra * 365 + yearOfEra / 4 - yearOfEra / 100 + dayOfYear;
    return Math.floorDiv(marchYear, 400) * DAYS_IN_400_YEARS
        + dayOfEra
        - DAYS_FROM_MARCH_0000_TO_1970;
  }

  public static void write(int days, ByteSink out) {
    write(LocalDate.ofEpochDay(days), out);
  }

  static void write(LocalDate date, ByteSink out) {
    if (date.getYear() < 0 || date.getYear() > 9999) {
      out.writeByte(date.getYear() < 0 ? '-' : '+');
    }
    IntegerText.writeMagnitude(date.getYear(), 4, out);
    writeField('-', date.getMonthValue(), out);
    writeField('-', date.getDayOfMonth(), out);
  }

  /** Writes the separator and then two digits. */
  static void writeField(char separator, int value, ByteSink out) {
    out.writeByte(separator);
    out.writeByte('0' + value / 10);
    out.writeByte('0' + value % 10);
  }
}
