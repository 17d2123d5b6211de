package dev.skep.udfs.datetime;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of the lenient {@link SimpleDateFormat}, which scripts for Hive before 4 were written
 * for.
 */
final class LegacyPattern implements TimePattern {
  private final SimpleDateFormat format;
  private final TimeZone zone;

  LegacyPattern(String pattern, ZoneId zone) {
    this.format = compile(pattern, zone);
    this.zone = format.getTimeZone();
  }

  /** The pattern over the Gregorian calendar, even for years before that was introduced. */
  static SimpleDateFormat compile(String pattern, ZoneId zone) {
    GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.US);
    calendar.setGregorianChange(Date.from(Instant.ofEpochMilli(Long.MIN_VALUE)));
    try {
      SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
      format.setCalendar(calendar);
      return format;
    } catch (IllegalArgumentException e) {
      throw TimePattern.invalid(pattern, e);
    }
  }

  @Override
  public String format(ZonedDateTime time) {
    return format.format(time.toInstant().toEpochMilli());
  }

  @Override
  public @Nullable Instant parse(String text) {
    Date time = format.parse(text, new ParsePosition(0));
    // A zone in the text would otherwise stay for the next row.
    format.setTimeZone(zone);
    return time == null ? null : time.toInstant();
  }
}
