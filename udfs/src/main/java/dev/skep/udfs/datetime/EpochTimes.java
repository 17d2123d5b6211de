package dev.skep.udfs.datetime;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.cast.TimestampText;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Between times and counts from 1970, and between times and text in a pattern. */
public final class EpochTimes {
  private static final int PLAIN_LENGTH = "2024-05-15 10:20:30".length();

  private EpochTimes() {}

  /** What a call without a pattern reads: a date and a whole time of day, and nothing more. */
  private static final class Plain {
    static final DateTimeFormatter FORMAT =
        new DateTimeFormatterBuilder()
            .appendPattern("u-M-d[ ]['T']H:m:s")
            .optionalStart()
            .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
            .toFormatter(Locale.US)
            .withResolverStyle(ResolverStyle.STRICT);
  }

  @Builtin(
      name = {"unix_timestamp", "to_unix_timestamp"},
      usage = "unix_timestamp([time[, pattern]])",
      help =
          "The seconds from 1970-01-01 UTC to the time, or to the statement's start. Text is read as yyyy-MM-dd HH:mm:ss or in a pattern of Java's DateTimeFormatter, in the session's time zone unless it names one. Text that does not fit gives NULL.",
      example = "unix_timestamp('02/01/1970 00:00 +0000', 'dd/MM/yyyy HH:mm Z')",
      result = "86400")
  public static @Nullable Long seconds(Patterns patterns, @Sql("text") Text text) {
    // The quick parser takes a bad time of day for midnight, so midnight needs the strict one.
    LocalDateTime time =
        TimestampText.parse(text.bytes(), text.offset(), text.offset() + text.length());
    try {
      if (time != null
          && (text.length() != PLAIN_LENGTH || time.toLocalTime().equals(LocalTime.MIDNIGHT))) {
        time = LocalDateTime.parse(text.toString().strip(), Plain.FORMAT);
      }
    } catch (DateTimeException e) {
      return null;
    }
    return time == null ? null : seconds(patterns, time);
  }

  @Overload
  public static @Nullable Long seconds(Patterns patterns, @Sql("text") Text text, Text pattern) {
    TimePattern format = patterns.find(pattern);
    Instant time = format == null ? null : format.parse(text.toString());
    return time == null ? null : time.getEpochSecond();
  }

  @Overload
  public static long seconds(StatementClock clock) {
    return clock.now().toEpochSecond();
  }

  @Overload
  public static long seconds(Patterns patterns, LocalDateTime time) {
    return time.atZone(patterns.zone()).toEpochSecond();
  }

  /** A pattern means nothing to a value that is a time already. */
  @Overload
  public static long seconds(Patterns patterns, LocalDateTime time, @Nullable Text pattern) {
    return seconds(patterns, time);
  }

  @Overload
  public static long seconds(Instant time) {
    return time.getEpochSecond();
  }

  @Builtin(
      name = "from_unixtime",
      usage = "from_unixtime(seconds[, pattern])",
      help =
          "The time that many seconds after 1970-01-01 UTC, in the session's time zone, as text: yyyy-MM-dd HH:mm:ss, or in a pattern of Java's DateTimeFormatter.",
      example = "from_unixtime(1715768430, 'MMMM yyyy')",
      result = "May 2024")
  public static Text format(Patterns patterns, long seconds) {
    LocalDateTime time = at(seconds, patterns.zone()).toLocalDateTime();
    ByteSink out = new ByteSink();
    TimestampText.write(time, out);
    return out.viewIn(new Text());
  }

  @Overload
  public static Text format(Patterns patterns, long seconds, Text pattern) {
    return Text.of(patterns.require(pattern).format(at(seconds, patterns.zone())));
  }

  @Builtin(
      name = "date_format",
      usage = "date_format(time, pattern)",
      help =
          "The date or timestamp as text, in a pattern of Java's DateTimeFormatter, or of SimpleDateFormat if hive.datetime.formatter is SIMPLE. A pattern that is not valid gives NULL.",
      example = "date_format('2024-05-15', 'EEE, d MMM yyyy')",
      result = "Wed, 15 May 2024")
  public static @Nullable Text formatTime(Patterns patterns, LocalDateTime time, Text pattern) {
    TimePattern format = patterns.find(pattern);
    return format == null ? null : Text.of(format.format(time.atZone(patterns.zone())));
  }

  @Builtin(
      name = "to_epoch_milli",
      usage = "to_epoch_milli(timestamp)",
      help =
          "The milliseconds from 1970-01-01 UTC to the timestamp, which is taken as UTC unless it has a time zone.",
      example = "to_epoch_milli(TIMESTAMP '1970-01-01 00:00:01.5')",
      result = "1500")
  public static long millis(LocalDateTime time) {
    return millis(time.toInstant(ZoneOffset.UTC));
  }

  @Overload
  public static long millis(Instant time) {
    return time.toEpochMilli();
  }

  static LocalDateTime ofMillis(long millis) {
    return LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
  }

  private static ZonedDateTime at(long seconds, ZoneId zone) {
    try {
      return Instant.ofEpochSecond(seconds).atZone(zone);
    } catch (DateTimeException e) {
      throw new SkepException(
          "from_unixtime takes seconds, and " + seconds + " of them lie beyond any date", e);
    }
  }
}
