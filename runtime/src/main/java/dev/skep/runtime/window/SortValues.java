package dev.skep.runtime.window;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.ValueOrder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures distances along a window's first sort key: in days for dates, and in seconds for
 * timestamps. NULLs lie infinitely far from every value. Keys that have no distance, such as
 * strings, are near only if they are equal.
 */
final class SortValues {
  private final PartitionRows rows;

  /** The key's place in the row, or -1 if the window has no order and all rows are peers. */
  private final int position;

  private final boolean descending;
  private final boolean nullsFirst;
  private final Comparator<@Nullable Object> order;

  SortValues(PartitionRows rows, List<Column> input, List<SortKey> keys) {
    this.rows = rows;
    boolean ordered = !keys.isEmpty();
    position = ordered ? input.indexOf(keys.get(0).column()) : -1;
    descending = ordered && keys.get(0).descending();
    nullsFirst = ordered && keys.get(0).nullsFirst();
    order = ValueOrder.of(ordered ? keys.get(0).column().type() : PrimitiveType.VOID);
  }

  /** Whether the row is among the NULLs at the partition's end. */
  boolean isTrailingNull(long row) {
    return !nullsFirst && value(row) == null;
  }

  /** Compares how far {@code row} sorts after {@code current} with the offset. */
  int compareDistance(long current, long row, long offset) {
    Object from = value(current);
    Object to = value(row);
    if (from == null || to == null) {
      int later = Boolean.compare(to == null, from == null);
      return nullsFirst ? -later : later;
    }
    return descending ? compareDifference(from, to, offset) : compareDifference(to, from, offset);
  }

  private @Nullable Object value(long row) {
    return position < 0 ? null : rows.get(row)[position];
  }

  /** Compares {@code left - right} with the offset. */
  private int compareDifference(Object left, Object right, long offset) {
    if (left instanceof BigDecimal number) {
      // Hive drops the fraction of a distance between decimals.
      BigDecimal difference = number.subtract((BigDecimal) right).setScale(0, RoundingMode.DOWN);
      return difference.compareTo(BigDecimal.valueOf(offset));
    }
    if (left instanceof Double || left instanceof Float) {
      double difference = ((Number) left).doubleValue() - ((Number) right).doubleValue();
      if (!Double.isNaN(difference)) {
        return Double.compare(difference, (double) offset);
      }
    } else if (left instanceof Number number) {
      long difference = number.longValue() - ((Number) right).longValue();
      boolean wrapped = (difference < 0) != (number.longValue() < ((Number) right).longValue());
      if (!wrapped) {
        return Long.compare(difference, offset);
      }
    } else if (left instanceof LocalDateTime || left instanceof Instant) {
      return Double.compare((millis(left) - millis(right)) / 1000.0, (double) offset);
    }
    return order.compare(left, right);
  }

  private static long millis(Object timestamp) {
    return (timestamp instanceof LocalDateTime local
            ? local.toInstant(ZoneOffset.UTC)
            : (Instant) timestamp)
        .toEpochMilli();
  }
}
