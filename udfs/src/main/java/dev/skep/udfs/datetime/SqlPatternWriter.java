package dev.skep.udfs.datetime;

import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.util.Locale;

/** Writes timestamps in a {@link SqlPattern}. */
final class SqlPatternWriter {
  private SqlPatternWriter() {}

  /** Refuses a pattern that no timestamp can fill. */
  static void check(SqlPattern pattern) {
    if (pattern.elements().stream()
        .anyMatch(element -> element.field == ChronoField.OFFSET_SECONDS)) {
      throw SqlPattern.invalid(
          pattern.source(), "dates and timestamps have no time zone for TZH and TZM");
    }
  }

  static String write(SqlPattern pattern, LocalDateTime time) {
    StringBuilder out = new StringBuilder();
    for (SqlPattern.Part part : pattern.parts()) {
      if (part instanceof SqlPattern.Slot slot) {
        out.append(field(slot, time.get(slot.element().field)));
      } else {
        out.append(
            part instanceof SqlPattern.Fixed fixed
                ? fixed.text()
                : ((SqlPattern.Separators) part).text());
      }
    }
    return out.toString();
  }

  private static String field(SqlPattern.Slot slot, int value) {
    SqlElement element = slot.element();
    if (element == SqlElement.AM) {
      String meridiem = (value == 0 ? "A" : "P") + slot.spelling().substring(1);
      return Character.isUpperCase(slot.spelling().charAt(0))
          ? meridiem.toUpperCase(Locale.ROOT)
          : meridiem.toLowerCase(Locale.ROOT);
    }
    if (element.isName()) {
      String name = inCaseOf(slot.spelling(), element.nameOf(value));
      return slot.padded() ? name + " ".repeat(slot.width() - name.length()) : name;
    }
    if (element == SqlElement.FF) {
      return fraction(slot, value);
    }
    String digits = lastDigits(value, slot.width());
    return slot.padded() ? digits : Integer.toString(Integer.parseInt(digits));
  }

  /** A bare FF drops the zeros at its end. */
  private static String fraction(SqlPattern.Slot slot, int nanos) {
    String digits = lastDigits(nanos, SqlElement.FF.width);
    int end = slot.width();
    while (slot.spelling().length() == 2 && end > 1 && digits.charAt(end - 1) == '0') {
      end--;
    }
    return digits.substring(0, end);
  }

  private static String lastDigits(int value, int width) {
    String digits = "0".repeat(width) + Math.abs(value);
    return digits.substring(digits.length() - width);
  }

  private static String inCaseOf(String spelling, String capitals) {
    if (Character.isLowerCase(spelling.charAt(0))) {
      return capitals.toLowerCase(Locale.ROOT);
    }
    return Character.isUpperCase(spelling.charAt(1))
        ? capitals
        : capitals.charAt(0) + capitals.substring(1).toLowerCase(Locale.ROOT);
  }
}
