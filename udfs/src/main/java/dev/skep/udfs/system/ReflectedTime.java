package dev.skep.udfs.system;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;

/** A date or a timestamp with the methods that Hive's own classes offer to {@code reflect2}. */
public final class ReflectedTime {
  private final LocalDateTime time;
  private final String text;

  ReflectedTime(LocalDateTime time, String text) {
    this.time = time;
    this.text = text;
  }

  public int getYear() {
    return time.getYear();
  }

  public int getMonth() {
    return time.getMonthValue();
  }

  public int getDay() {
    return time.getDayOfMonth();
  }

  public int getHours() {
    return time.getHour();
  }

  public int getMinutes() {
    return time.getMinute();
  }

  public int getSeconds() {
    return time.getSecond();
  }

  public int getNanos() {
    return time.get(ChronoField.NANO_OF_SECOND);
  }

  public long toEpochSecond() {
    return time.toEpochSecond(ZoneOffset.UTC);
  }

  public long toEpochMilli() {
    return time.toInstant(ZoneOffset.UTC).toEpochMilli();
  }

  @Override
  public String toString() {
    return text;
  }
}
