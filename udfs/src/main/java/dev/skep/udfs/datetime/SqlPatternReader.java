package dev.skep.udfs.datetime;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.ValueRange;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads timestamps in a {@link SqlPattern}. */
final class SqlPatternReader {
  private static final int MAX_OFFSET_HOURS = 15;

  /** The ways of naming a date. Each is applied in its order, from the largest unit down. */
  private static final List<List<TemporalField>> DATES =
      List.of(
          List.of(ChronoField.YEAR, ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH),
          List.of(ChronoField.YEAR, ChronoField.DAY_OF_YEAR),
          List.of(
              IsoFields.WEEK_BASED_YEAR,
              IsoFields.WEEK_OF_WEEK_BASED_YEAR,
              ChronoField.DAY_OF_WEEK));

  /** The ways of naming a time of day, of which a pattern may leave out any part. */
  private static final List<Set<TemporalField>> TIMES =
      List.of(
          Set.of(
              ChronoField.HOUR_OF_DAY,
              ChronoField.MINUTE_OF_HOUR,
              ChronoField.SECOND_OF_MINUTE,
              ChronoField.NANO_OF_SECOND),
          Set.of(
              ChronoField.CLOCK_HOUR_OF_AMPM,
              ChronoField.AMPM_OF_DAY,
              ChronoField.MINUTE_OF_HOUR,
              ChronoField.SECOND_OF_MINUTE,
              ChronoField.NANO_OF_SECOND),
          Set.of(ChronoField.SECOND_OF_DAY, ChronoField.NANO_OF_SECOND));

  private final SqlPattern pattern;
  private final LocalDate today;
  private final List<TemporalField> fieldOrder;
  private final Map<TemporalField, Integer> values = new HashMap<>();
  private String text = "";
  private int position;

  /** Years of fewer than four digits take the others from {@code today}. */
  SqlPatternReader(SqlPattern pattern, LocalDate today) {
    this.pattern = pattern;
    this.today = today;
    this.fieldOrder = check(pattern);
  }

  /** Refuses a pattern that does not name exactly one time, and else orders its fields. */
  static List<TemporalField> check(SqlPattern pattern) {
    List<TemporalField> fields = pattern.elements().stream().map(element -> element.field).toList();
    List<TemporalField> dateFields = fields.stream().filter(TemporalField::isDateBased).toList();
    List<TemporalField> timeFields = fields.stream().filter(TemporalField::isTimeBased).toList();
    List<TemporalField> date =
        DATES.stream()
            .filter(way -> way.size() == dateFields.size() && dateFields.containsAll(way))
            .findFirst()
            .orElseThrow(
                () ->
                    SqlPattern.invalid(
                        pattern.source(),
                        "to read a date it needs just a year with MM and DD, a year with DDD, or IYYY with IW and ID"));
    if (Set.copyOf(timeFields).size() < timeFields.size()
        || TIMES.stream().noneMatch(way -> way.containsAll(timeFields))) {
      throw SqlPattern.invalid(pattern.source(), "it gives a part of the time of day twice");
    }
    return Stream.concat(date.stream(), timeFields.stream()).toList();
  }

  /** The time in the text, or null if the text does not fit. An offset is read and then ignored. */
  @Nullable LocalDateTime read(String input) {
    text = input;
    position = 0;
    for (SqlPattern.Part part : pattern.parts()) {
      if (!readPart(part)) {
        return null;
      }
    }
    return position == text.length() ? assemble() : null;
  }

  private @Nullable LocalDateTime assemble() {
    LocalDateTime time = LocalDate.EPOCH.atStartOfDay();
    for (TemporalField field : fieldOrder) {
      int value = Objects.requireNonNull(values.get(field));
      if (!time.range(field).isValidValue(value)) {
        return null;
      }
      time = time.with(field, value);
    }
    return time;
  }

  private boolean readPart(SqlPattern.Part part) {
    if (part instanceof SqlPattern.Fixed fixed) {
      return take(fixed.text());
    }
    if (part instanceof SqlPattern.Separators separators) {
      return pattern.exact() ? take(separators.text()) : takeSeparators();
    }
    SqlPattern.Slot slot = (SqlPattern.Slot) part;
    int value = readField(slot);
    values.put(slot.element().field, value);
    return value >= 0;
  }

  /** The field's value, or -1. */
  private int readField(SqlPattern.Slot slot) {
    SqlElement element = slot.element();
    if (element.isName()) {
      return readName(element);
    }
    if (element == SqlElement.AM) {
      return readMeridiem(slot);
    }
    if (element == SqlElement.TZH && !take("+")) {
      take("-");
    }
    int start = position;
    int value = readNumber(slot);
    int digits = position - start;
    if (value < 0 || element.isYear()) {
      return value < 0 ? -1 : completeYear(element, value, digits);
    }
    return switch (element) {
      case FF -> value * powerOfTen(SqlElement.FF.width - digits);
      case TZH -> value <= MAX_OFFSET_HOURS ? value : -1;
      case TZM -> value < 60 ? value : -1;
      default -> value;
    };
  }

  private int readNumber(SqlPattern.Slot slot) {
    int start = position;
    int value = 0;
    while (position < Math.min(text.length(), start + slot.width())
        && text.charAt(position) >= '0'
        && text.charAt(position) <= '9') {
      value = value * 10 + text.charAt(position++) - '0';
    }
    boolean needsAllDigits =
        pattern.exact() && slot.padded() && !slot.spelling().equalsIgnoreCase("FF");
    return position - start < (needsAllDigits ? slot.width() : 1) ? -1 : value;
  }

  /** RR picks the century that brings the year within about fifty years of this one. */
  private int completeYear(SqlElement element, int value, int digits) {
    int current = today.get(element.field);
    int year = current - current % powerOfTen(digits) + value;
    if (digits == 2 && (element == SqlElement.RR || element == SqlElement.RRRR)) {
      year += 100 * (current % 100 / 50 - value / 50);
    }
    return year;
  }

  private int readName(SqlElement element) {
    ValueRange range = element.field.range();
    for (int value = 1; value <= range.getMaximum(); value++) {
      if (take(element.nameOf(value))) {
        return value;
      }
    }
    return -1;
  }

  private int readMeridiem(SqlPattern.Slot slot) {
    for (String ending :
        pattern.exact() ? List.of(slot.spelling().substring(1)) : List.of("M", ".M.")) {
      if (take("A" + ending)) {
        return 0;
      }
      if (take("P" + ending)) {
        return 1;
      }
    }
    return -1;
  }

  private boolean takeSeparators() {
    int start = position;
    while (position < text.length() && SqlPattern.SEPARATORS.indexOf(text.charAt(position)) >= 0) {
      position++;
    }
    return position > start;
  }

  private boolean take(String expected) {
    boolean matches = text.regionMatches(true, position, expected, 0, expected.length());
    position += matches ? expected.length() : 0;
    return matches;
  }

  private static int powerOfTen(int exponent) {
    return (int) Math.pow(10, exponent);
  }
}
