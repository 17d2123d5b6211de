package dev.skep.udfs.datetime;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.UnaryOperator;

/** Rounds timestamps down. One with a local time zone is rounded on the session's clock. */
public final class TimeFloors {
  private TimeFloors() {}

  @Builtin(
      name = "floor_year",
      usage = "floor_year(timestamp), floor(timestamp TO YEAR)",
      help = "The timestamp rounded down to the start of its year.",
      example = "floor_year(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-01-01 00:00:00")
  @Typing(Rule.class)
  public static Object year(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> midnight(local).withDayOfYear(1));
  }

  @Builtin(
      name = "floor_quarter",
      usage = "floor_quarter(timestamp), floor(timestamp TO QUARTER)",
      help = "The timestamp rounded down to the start of its quarter.",
      example = "floor_quarter(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-04-01 00:00:00")
  @Typing(Rule.class)
  public static Object quarter(CallSite site, Object timestamp) {
    return floor(
        site,
        timestamp,
        local -> midnight(local).withDayOfMonth(1).with(local.getMonth().firstMonthOfQuarter()));
  }

  @Builtin(
      name = "floor_month",
      usage = "floor_month(timestamp), floor(timestamp TO MONTH)",
      help = "The timestamp rounded down to the start of its month.",
      example = "floor_month(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-01 00:00:00")
  @Typing(Rule.class)
  public static Object month(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> midnight(local).withDayOfMonth(1));
  }

  @Builtin(
      name = "floor_week",
      usage = "floor_week(timestamp), floor(timestamp TO WEEK)",
      help = "The timestamp rounded down to the start of its week, which is a Monday.",
      example = "floor_week(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-13 00:00:00")
  @Typing(Rule.class)
  public static Object week(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> midnight(local).with(DayOfWeek.MONDAY));
  }

  @Builtin(
      name = "floor_day",
      usage = "floor_day(timestamp), floor(timestamp TO DAY)",
      help = "The timestamp rounded down to the start of its day.",
      example = "floor_day(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-15 00:00:00")
  @Typing(Rule.class)
  public static Object day(CallSite site, Object timestamp) {
    return floor(site, timestamp, TimeFloors::midnight);
  }

  @Builtin(
      name = "floor_hour",
      usage = "floor_hour(timestamp), floor(timestamp TO HOUR)",
      help = "The timestamp rounded down to the start of its hour.",
      example = "floor_hour(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-15 10:00:00")
  @Typing(Rule.class)
  public static Object hour(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> local.truncatedTo(ChronoUnit.HOURS));
  }

  @Builtin(
      name = "floor_minute",
      usage = "floor_minute(timestamp), floor(timestamp TO MINUTE)",
      help = "The timestamp rounded down to the start of its minute.",
      example = "floor_minute(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-15 10:20:00")
  @Typing(Rule.class)
  public static Object minute(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> local.truncatedTo(ChronoUnit.MINUTES));
  }

  @Builtin(
      name = "floor_second",
      usage = "floor_second(timestamp), floor(timestamp TO SECOND)",
      help = "The timestamp rounded down to the start of its second.",
      example = "floor_second(TIMESTAMP '2024-05-15 10:20:30.4')",
      result = "2024-05-15 10:20:30")
  @Typing(Rule.class)
  public static Object second(CallSite site, Object timestamp) {
    return floor(site, timestamp, local -> local.withNano(0));
  }

  @Builtin(
      name = "tumbling_window",
      usage = "tumbling_window(timestamp, interval[, origin])",
      help =
          "The start of the window that holds the timestamp, where windows of that length follow each other from the origin, or from 1970.",
      example = "tumbling_window(TIMESTAMP '2024-05-15 10:23:00', INTERVAL '5' MINUTE)",
      result = "2024-05-15 10:20:00")
  public static LocalDateTime window(LocalDateTime timestamp, Duration length) {
    return window(timestamp, length, LocalDate.EPOCH.atStartOfDay());
  }

  @Overload
  public static LocalDateTime window(
      LocalDateTime timestamp, Duration length, LocalDateTime origin) {
    if (length.toMillis() <= 0) {
      throw new SkepException("The interval of tumbling_window must be at least a millisecond");
    }
    long millis = EpochTimes.millis(timestamp);
    long start = millis - Math.floorMod(millis - EpochTimes.millis(origin), length.toMillis());
    return EpochTimes.ofMillis(start);
  }

  private static LocalDateTime midnight(LocalDateTime timestamp) {
    return timestamp.toLocalDate().atStartOfDay();
  }

  private static Object floor(
      CallSite site, Object timestamp, UnaryOperator<LocalDateTime> rounding) {
    if (timestamp instanceof Instant instant) {
      ZonedDateTime zoned = instant.atZone(site.environment().zone());
      return zoned.with(rounding.apply(zoned.toLocalDateTime())).toInstant();
    }
    return rounding.apply((LocalDateTime) timestamp);
  }

  /** Either kind of timestamp keeps its type, and a date or text becomes a TIMESTAMP. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType given = arguments.get(0).type();
      if (!TypeFamilies.isDateTime(given)
          && !TypeFamilies.isText(given)
          && given != PrimitiveType.VOID) {
        throw new SkepException(inferred.name() + " takes a timestamp, not " + given);
      }
      DataType type = given == PrimitiveType.TIMESTAMP_LOCAL_ZONE ? given : PrimitiveType.TIMESTAMP;
      return new Signature(inferred.name(), List.of(type), type);
    }
  }
}
