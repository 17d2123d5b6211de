package dev.skep.udfs.datetime;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;

/**
 * The elements of a SQL:2016 datetime pattern that stand for a field, each named as it is spelled.
 */
enum SqlElement {
  YYYY(ChronoField.YEAR, 4),
  YYY(ChronoField.YEAR, 3),
  YY(ChronoField.YEAR, 2),
  Y(ChronoField.YEAR, 1),
  RRRR(ChronoField.YEAR, 4),
  RR(ChronoField.YEAR, 2),
  IYYY(IsoFields.WEEK_BASED_YEAR, 4),
  IYY(IsoFields.WEEK_BASED_YEAR, 3),
  IY(IsoFields.WEEK_BASED_YEAR, 2),
  I(IsoFields.WEEK_BASED_YEAR, 1),
  Q(IsoFields.QUARTER_OF_YEAR, 1),
  MM(ChronoField.MONTH_OF_YEAR, 2),
  MONTH(ChronoField.MONTH_OF_YEAR, 9),
  MON(ChronoField.MONTH_OF_YEAR, 3),
  WW(ChronoField.ALIGNED_WEEK_OF_YEAR, 2),
  W(ChronoField.ALIGNED_WEEK_OF_MONTH, 1),
  IW(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2),
  DDD(ChronoField.DAY_OF_YEAR, 3),
  DD(ChronoField.DAY_OF_MONTH, 2),
  D(WeekFields.SUNDAY_START.dayOfWeek(), 1),
  ID(ChronoField.DAY_OF_WEEK, 2),
  DAY(ChronoField.DAY_OF_WEEK, 9),
  DY(ChronoField.DAY_OF_WEEK, 3),
  HH24(ChronoField.HOUR_OF_DAY, 2),
  HH12(ChronoField.CLOCK_HOUR_OF_AMPM, 2),
  HH(ChronoField.CLOCK_HOUR_OF_AMPM, 2),
  MI(ChronoField.MINUTE_OF_HOUR, 2),
  SS(ChronoField.SECOND_OF_MINUTE, 2),
  SSSSS(ChronoField.SECOND_OF_DAY, 5),
  /** A digit may follow, which is then its width. */
  FF(ChronoField.NANO_OF_SECOND, 9),
  /** Also spelled PM, A.M. and P.M. */
  AM(ChronoField.AMPM_OF_DAY, 2),
  TZH(ChronoField.OFFSET_SECONDS, 2),
  TZM(ChronoField.OFFSET_SECONDS, 2);

  // The JDK's fields are immutable, though their interface does not say so.
  @SuppressWarnings("ImmutableEnumChecker")
  final TemporalField field;

  /** How many digits or letters it takes in full. */
  final int width;

  SqlElement(TemporalField field, int width) {
    this.field = field;
    this.width = width;
  }

  boolean isYear() {
    return field == ChronoField.YEAR || field == IsoFields.WEEK_BASED_YEAR;
  }

  boolean isName() {
    return this == MONTH || this == MON || this == DAY || this == DY;
  }

  /** The English name of a month or a weekday in capitals, cut to this element's width. */
  String nameOf(int value) {
    String name =
        field == ChronoField.MONTH_OF_YEAR ? Month.of(value).name() : DayOfWeek.of(value).name();
    return name.substring(0, Math.min(width, name.length()));
  }
}
