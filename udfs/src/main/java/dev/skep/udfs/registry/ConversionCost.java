package dev.skep.udfs.registry;

import static dev.skep.udfs.type.TypeFamilies.isDateTime;
import static dev.skep.udfs.type.TypeFamilies.isInteger;
import static dev.skep.udfs.type.TypeFamilies.isNested;
import static dev.skep.udfs.type.TypeFamilies.isNumeric;
import static dev.skep.udfs.type.TypeFamilies.isText;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;

/**
 * How harsh it is to convert an argument. The figures mean nothing but the order of their sums,
 * which makes a call choose the overload that Hive would.
 */
final class ConversionCost {
  /** Far above any sum of possible conversions. */
  static final long IMPOSSIBLE = Integer.MAX_VALUE;

  /** Breaks a tie in favour of a fixed number of parameters. */
  static final int VARIADIC = 1;

  private static final int TRIVIAL = 15;

  /** Puts each real conversion above what any family costs. */
  private static final int STEP = 100;

  private static final int WIDENING = 2;
  private static final int NARROWING = 45;
  private static final int TO_STRING = 50;

  private ConversionCost() {}

  /** For an argument that keeps its type. The narrower the family, the better the fit. */
  static long within(Family family) {
    return switch (family) {
      case DECIMAL -> 0;
      case INTEGER, TEXT, STRUCT, UNIONTYPE -> 10;
      case NUMERIC -> 20;
      case PRIMITIVE -> 30;
      case ANY -> 40;
    };
  }

  static long of(DataType from, DataType to) {
    if (from.equals(to)) {
      return 0;
    }
    if (from == PrimitiveType.VOID || (isText(from) && isText(to))) {
      return TRIVIAL;
    }
    return STEP * steps(from, to);
  }

  private static long steps(DataType from, DataType to) {
    if (isNested(from) || isNested(to)) {
      return IMPOSSIBLE;
    }
    if (isText(to)) {
      return TO_STRING;
    }
    if (isText(from)) {
      return parsing(to);
    }
    if (isNumeric(from) && isNumeric(to)) {
      return betweenNumbers(from, to);
    }
    if (isDateTime(from) && isDateTime(to)) {
      return to == PrimitiveType.TIMESTAMP ? 5 : to == PrimitiveType.DATE ? 15 : 8;
    }
    return IMPOSSIBLE;
  }

  private static long parsing(DataType to) {
    if (!(to instanceof PrimitiveType primitive)) {
      return 30;
    }
    return switch (primitive) {
      case DOUBLE -> 20;
      case TIMESTAMP -> 22;
      case TIMESTAMP_LOCAL_ZONE -> 24;
      case FLOAT -> 32;
      case DATE -> 34;
      case BINARY -> 38;
      case BIGINT -> 40;
      case INT -> 41;
      case SMALLINT, TINYINT, INTERVAL_DAY_TIME, INTERVAL_YEAR_MONTH -> 44;
      default -> IMPOSSIBLE;
    };
  }

  private static long betweenNumbers(DataType from, DataType to) {
    if (from instanceof DecimalType) {
      return isInteger(to) ? IMPOSSIBLE : to == PrimitiveType.DOUBLE ? 4 : 3;
    }
    int steps = step(to) - step(from);
    if (isInteger(from)) {
      return steps > 0 ? WIDENING + steps : NARROWING - steps;
    }
    return to == PrimitiveType.DOUBLE ? WIDENING + steps : IMPOSSIBLE;
  }

  /** A decimal lies furthest from the integers, so that they divide and average as doubles. */
  private static int step(DataType type) {
    return type instanceof PrimitiveType primitive
        ? switch (primitive) {
          case TINYINT -> 0;
          case SMALLINT -> 1;
          case INT -> 2;
          case BIGINT -> 3;
          case FLOAT -> 5;
          default -> 6;
        }
        : 7;
  }
}
