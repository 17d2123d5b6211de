package dev.skep.udfs.operator;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;

/** {@code +} and {@code -} on dates, timestamps and intervals. */
public final class TimeArithmetic {
  private static final String MONTHS = "interval_year_month";

  /** Refuses to add days to a timestamp, which would lose its time on becoming a date. */
  public static final class WholeDays implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType type = arguments.get(0).type();
      if (TypeFamilies.isDateTime(type) && type != PrimitiveType.DATE) {
        throw new SkepException(
            "The operator "
                + inferred.name()
                + " cannot take a "
                + type
                + " and a number; write an interval, such as INTERVAL '1' DAY");
      }
      return inferred;
    }
  }

  private TimeArithmetic() {}

  @Overload("+")
  @Sql(MONTHS)
  public static int addMonths(CallSite site, @Sql(MONTHS) int a, @Sql(MONTHS) int b) {
    return Addition.add(site, a, b);
  }

  @Overload("-")
  @Sql(MONTHS)
  public static int subtractMonths(CallSite site, @Sql(MONTHS) int a, @Sql(MONTHS) int b) {
    return Addition.subtract(site, a, b);
  }

  @Overload("+")
  public static Duration add(Duration a, Duration b) {
    return a.plus(b);
  }

  @Overload("-")
  public static Duration subtract(Duration a, Duration b) {
    return a.minus(b);
  }

  @Overload("+")
  @Sql("date")
  @Typing(WholeDays.class)
  public static int daysAfter(CallSite site, @Sql("date") int date, int days) {
    return Addition.add(site, date, days);
  }

  @Overload("-")
  @Sql("date")
  @Typing(WholeDays.class)
  public static int daysBefore(CallSite site, @Sql("date") int date, int days) {
    return Addition.subtract(site, date, days);
  }

  @Overload("+")
  @Sql("date")
  public static int monthsAfter(CallSite site, @Sql("date") int date, @Sql(MONTHS) int months) {
    return Overflow.toInt(site, LocalDate.ofEpochDay(date).plusMonths(months).toEpochDay());
  }

  @Overload("+")
  @Sql("date")
  public static int monthsThenDate(CallSite site, @Sql(MONTHS) int months, @Sql("date") int date) {
    return monthsAfter(site, date, months);
  }

  @Overload("-")
  @Sql("date")
  public static int monthsBefore(CallSite site, @Sql("date") int date, @Sql(MONTHS) int months) {
    return monthsAfter(site, date, -months);
  }

  @Overload("+")
  public static LocalDateTime after(LocalDateTime time, @Sql(MONTHS) int months) {
    return time.plusMonths(months);
  }

  @Overload("+")
  public static LocalDateTime after(@Sql(MONTHS) int months, LocalDateTime time) {
    return time.plusMonths(months);
  }

  @Overload("-")
  public static LocalDateTime before(LocalDateTime time, @Sql(MONTHS) int months) {
    return time.minusMonths(months);
  }

  @Overload("+")
  public static LocalDateTime after(LocalDateTime time, Duration length) {
    return time.plus(length);
  }

  @Overload("+")
  public static LocalDateTime after(Duration length, LocalDateTime time) {
    return time.plus(length);
  }

  @Overload("-")
  public static LocalDateTime before(LocalDateTime time, Duration length) {
    return time.minus(length);
  }

  @Overload("-")
  public static Duration between(LocalDateTime end, LocalDateTime start) {
    return Duration.between(start, end);
  }
}
