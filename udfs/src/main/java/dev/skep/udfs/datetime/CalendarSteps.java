package dev.skep.udfs.datetime;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Constant;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.SimpleDateFormat;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.Objects;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Moves dates through the calendar, and measures between them. Some give text, as Hive's do. */
public final class CalendarSteps {
  private static final int SECONDS_PER_DAY = 86_400;

  /** Part of a month is measured as if every month had 31 days. */
  private static final double SECONDS_PER_MONTH = 31.0 * SECONDS_PER_DAY;

  private CalendarSteps() {}

  @Builtin(
      name = "to_date",
      usage = "to_date(timestamp)",
      help = "The date of a timestamp, or the date that text starts with.",
      example = "to_date('2024-05-15 10:20:30')",
      result = "2024-05-15")
  @Sql("date")
  public static int toDate(@Sql("date") int days) {
    return days;
  }

  @Builtin(
      name = "date_add",
      usage = "date_add(date, days)",
      help = "The date that many days later.",
      example = "date_add('2024-02-28', 2)",
      result = "2024-03-01")
  @Sql("date")
  public static int add(@Sql("date") int date, int days) {
    return date + days;
  }

  @Builtin(
      name = "date_sub",
      usage = "date_sub(date, days)",
      help = "The date that many days earlier.",
      example = "date_sub('2024-03-01', 1)",
      result = "2024-02-29")
  @Sql("date")
  public static int subtract(@Sql("date") int date, int days) {
    return date - days;
  }

  @Builtin(
      name = "datediff",
      usage = "datediff(end, start)",
      help = "The number of days from the start to the end. Times of day do not count.",
      example = "datediff('2024-03-01', '2024-02-01 23:59:59')",
      result = "29")
  public static int daysBetween(@Sql("date") int end, @Sql("date") int start) {
    return end - start;
  }

  @Builtin(
      name = "last_day",
      usage = "last_day(date)",
      help = "The last day of the date's month, as text.",
      example = "last_day('2024-02-10')",
      result = "2024-02-29")
  public static Text lastDay(@Sql("date") int days) {
    return text(LocalDate.ofEpochDay(days).with(TemporalAdjusters.lastDayOfMonth()));
  }

  @Builtin(
      name = "next_day",
      usage = "next_day(date, weekday)",
      help =
          "The first later date that falls on the weekday, as text. The weekday is an English name, whole or cut to two or three letters; any other gives NULL.",
      example = "next_day('2024-05-15', 'Wed')",
      result = "2024-05-22")
  public static @Nullable Text nextDay(@Sql("date") int days, Text weekday) {
    String name = weekday.toString().toUpperCase(Locale.ROOT);
    for (DayOfWeek day : DayOfWeek.values()) {
      if ((name.length() == 2 || name.length() == 3)
          ? day.name().startsWith(name)
          : day.name().equals(name)) {
        return text(LocalDate.ofEpochDay(days).with(TemporalAdjusters.next(day)));
      }
    }
    return null;
  }

  @Builtin(
      name = "trunc",
      usage = "trunc(date, unit), trunc(number[, decimals])",
      help =
          "The first day of the date's month (MM, MON, MONTH), quarter (Q, QUARTER) or year (YY, YYYY, YEAR), as text; any other unit gives NULL. A number is cut towards zero, to that many decimals.",
      example = "trunc('2024-05-15', 'Q')",
      result = "2024-04-01")
  public static @Nullable Text truncate(@Sql("date") int days, Text unit) {
    LocalDate month = LocalDate.ofEpochDay(days).withDayOfMonth(1);
    return switch (unit.toString()) {
      case "MONTH", "MON", "MM" -> text(month);
      case "QUARTER", "Q" -> text(month.with(month.getMonth().firstMonthOfQuarter()));
      case "YEAR", "YYYY", "YY" -> text(month.withMonth(1));
      default -> null;
    };
  }

  @Builtin(
      name = "add_months",
      usage = "add_months(date, months[, pattern])",
      help =
          "The date that many months later, as text: yyyy-MM-dd, or in a pattern of Java's SimpleDateFormat. The last day of a month leads to the last day of the other.",
      example = "add_months('2024-02-29', 1)",
      result = "2024-03-31")
  public static Text addMonths(@Sql("date") int days, int months) {
    return text(monthsLater(LocalDate.ofEpochDay(days), months));
  }

  @Overload
  public static Text addMonths(
      MonthPattern prepared, LocalDateTime start, int months, @Constant Text pattern) {
    LocalDateTime result = start.with(monthsLater(start.toLocalDate(), months));
    return Text.of(prepared.format.format(EpochTimes.millis(result)));
  }

  /** The pattern of one call of add_months. */
  public static final class MonthPattern {
    private final SimpleDateFormat format;

    public MonthPattern(CallSite site) {
      format =
          LegacyPattern.compile(
              Objects.toString(site.arguments().get(2).value(), ""), ZoneOffset.UTC);
    }
  }

  @Builtin(
      name = "months_between",
      usage = "months_between(end, start[, round])",
      help =
          "The months from the start to the end: a whole number if both are the same day of their months, or both the last, and otherwise with a fraction of a 31-day month. It is rounded to 8 decimals unless round is false.",
      example = "months_between('2024-03-15', '2024-01-31')",
      result = "1.48387097")
  public static double monthsBetween(LocalDateTime end, LocalDateTime start) {
    return monthsBetween(end, start, true);
  }

  @Overload
  public static double monthsBetween(LocalDateTime end, LocalDateTime start, boolean round) {
    int months =
        (end.getYear() - start.getYear()) * 12 + end.getMonthValue() - start.getMonthValue();
    if (end.getDayOfMonth() == start.getDayOfMonth()
        || (endsMonth(end.toLocalDate()) && endsMonth(start.toLocalDate()))) {
      return months;
    }
    double exact = months + (secondOfMonth(end) - secondOfMonth(start)) / SECONDS_PER_MONTH;
    return round
        ? BigDecimal.valueOf(exact).setScale(8, RoundingMode.HALF_UP).doubleValue()
        : exact;
  }

  @Builtin(
      name = "datetime_legacy_hybrid_calendar",
      usage = "datetime_legacy_hybrid_calendar(date)",
      help =
          "The date or timestamp as the Julian calendar names it, if it lies before October 15, 1582. This repairs values that old writers stored in that calendar.",
      example = "datetime_legacy_hybrid_calendar(DATE '0601-03-07')",
      result = "0601-03-04")
  @Sql("date")
  public static int hybrid(@Sql("date") int days) {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC));
    calendar.setTimeInMillis(days * 1000L * SECONDS_PER_DAY);
    int year = calendar.get(GregorianCalendar.YEAR);
    boolean beforeOurEra = calendar.get(GregorianCalendar.ERA) == GregorianCalendar.BC;
    LocalDate month =
        LocalDate.of(beforeOurEra ? 1 - year : year, calendar.get(GregorianCalendar.MONTH) + 1, 1);
    return (int) month.toEpochDay() + calendar.get(GregorianCalendar.DAY_OF_MONTH) - 1;
  }

  @Overload
  public static LocalDateTime hybrid(LocalDateTime timestamp) {
    return timestamp.with(LocalDate.ofEpochDay(hybrid((int) timestamp.toLocalDate().toEpochDay())));
  }

  private static LocalDate monthsLater(LocalDate date, int months) {
    LocalDate later = date.plusMonths(months);
    return endsMonth(date) ? later.with(TemporalAdjusters.lastDayOfMonth()) : later;
  }

  private static boolean endsMonth(LocalDate date) {
    return date.getDayOfMonth() == date.lengthOfMonth();
  }

  private static int secondOfMonth(LocalDateTime timestamp) {
    return timestamp.getDayOfMonth() * SECONDS_PER_DAY + timestamp.toLocalTime().toSecondOfDay();
  }

  private static Text text(LocalDate date) {
    return Text.of(date.toString());
  }
}
