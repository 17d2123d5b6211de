package dev.skep.udfs.datetime;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A pattern of {@link DateTimeFormatter}, which is Hive's default. */
final class ModernPattern implements TimePattern {
  private final DateTimeFormatter formatter;
  private final ZoneId zone;

  ModernPattern(String pattern, ZoneId zone, ResolverStyle style) {
    this.zone = zone;
    try {
      formatter =
          new DateTimeFormatterBuilder()
              .parseCaseInsensitive()
              .appendPattern(pattern)
              .toFormatter(Locale.US)
              .withResolverStyle(style);
    } catch (IllegalArgumentException e) {
      throw TimePattern.invalid(pattern, e);
    }
  }

  @Override
  public String format(ZonedDateTime time) {
    return formatter.format(time);
  }

  /** A zone in the text counts only along with a time of day. */
  @Override
  public @Nullable Instant parse(String text) {
    TemporalAccessor fields;
    try {
      fields = formatter.parse(text);
    } catch (DateTimeException e) {
      return null;
    }
    LocalDate date = fields.query(TemporalQueries.localDate());
    LocalTime time = fields.query(TemporalQueries.localTime());
    if (date == null || time == null) {
      return date == null ? null : date.atStartOfDay(zone).toInstant();
    }
    return date.atTime(time)
        .atZone(Objects.requireNonNullElse(fields.query(TemporalQueries.zone()), zone))
        .toInstant();
  }
}
