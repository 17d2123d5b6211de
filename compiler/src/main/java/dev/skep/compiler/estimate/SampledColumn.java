package dev.skep.compiler.estimate;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.ValueOrder;
import dev.skep.udfs.value.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Infers a column's profile from its sampled values. Neighbouring rows are often alike, so a value
 * counts as seen again only when another run has it.
 */
final class SampledColumn {
  /** How often a value was seen. */
  private static final class Tally {
    int rows;
    int runs;
    int lastRun = -1;
  }

  private static final double SHARE_IN_ORDER = 0.85;
  private static final int RUNS_TO_TRUST = 10;

  private final Sample sample;
  private final Map<@Nullable Object, Tally> tallies = new HashMap<>();
  private int neighbours;
  private int changes;
  private int steps;
  private int rises;
  private double bytes;
  private long lowest = Long.MAX_VALUE;
  private long highest = Long.MIN_VALUE;

  SampledColumn(Sample sample, List<@Nullable Object> values, DataType type) {
    this.sample = sample;
    boolean countable = TypeFamilies.isInteger(type) || type == PrimitiveType.DATE;
    Comparator<@Nullable Object> order = ValueOrder.of(type);
    double usualWidth = ColumnProfile.usualWidth(type);
    for (int row = 0; row < values.size(); row++) {
      Object value = values.get(row);
      int run = sample.runs().get(row);
      count(value, run);
      bytes += value instanceof Text text ? text.length() + 1 : usualWidth;
      if (countable && value instanceof Number number) {
        lowest = Math.min(lowest, number.longValue());
        highest = Math.max(highest, number.longValue());
      }
      if (row > 0) {
        compare(order.compare(values.get(row - 1), value), run == sample.runs().get(row - 1));
      }
    }
  }

  /** Whether the values rise through the files, as keys that were numbered in turn do. */
  boolean isSorted() {
    return steps >= RUNS_TO_TRUST && rises >= SHARE_IN_ORDER * steps;
  }

  /**
   * The share of the column's range that lies between the constant bounds among the conjuncts, or
   * nothing unless they bound it on both sides.
   */
  OptionalDouble shareOfRange(List<Expression> conjuncts) {
    double from = Double.NEGATIVE_INFINITY;
    double to = Double.POSITIVE_INFINITY;
    for (Expression conjunct : conjuncts) {
      if (conjunct instanceof Comparison test
          && test.left() instanceof Column
          && test.right() instanceof Literal literal
          && literal.value() instanceof Number bound) {
        from = test.operator().holds(-1) ? from : Math.max(from, bound.doubleValue());
        to = test.operator().holds(1) ? to : Math.min(to, bound.doubleValue());
      }
    }
    return lowest <= highest && from < to && Double.isFinite(to - from)
        ? OptionalDouble.of(Math.min(1, (to - from + 1) / range()))
        : OptionalDouble.empty();
  }

  ColumnProfile profile(ColumnProfile.Origin origin) {
    Tally nulls = tallies.get(null);
    double size = sample.size();
    double distinct = sample.isWhole() ? tallies.size() : Math.max(tallies.size(), distinct());
    return new ColumnProfile(
        distinct, distinct, nulls == null ? 0 : nulls.rows / size, bytes / size, origin);
  }

  private double distinct() {
    double once = 0;
    double twice = 0;
    for (Tally tally : tallies.values()) {
      once += tally.runs == 1 ? 1 : 0;
      twice += tally.runs == 2 ? 1 : 0;
    }
    // Chao's estimate: many values seen once, against few seen twice, mean many not seen at all.
    double byRepeats = tallies.size() + once * (once - 1) / (2 * (twice + 1));
    double byChanges = sample.totalRows() * (changes + 0.5) / (neighbours + 0.5);
    double range = range();
    double most = Math.min(byChanges, range);
    if (tallies.size() - once >= RUNS_TO_TRUST || once < tallies.size() / 2.0) {
      // The estimate is a lower bound, which skewed values push further down.
      return most <= 2 * byRepeats && range <= byChanges ? most : Math.min(byRepeats, most);
    }
    // Too few repeats to go by. Numbered keys fill their range; of others little can be said.
    return isSorted() || range <= byChanges ? most : Math.min(most, Math.sqrt(byRepeats * most));
  }

  private double range() {
    return lowest <= highest ? (double) highest - lowest + 1 : Double.POSITIVE_INFINITY;
  }

  private void count(@Nullable Object value, int run) {
    Tally tally = tallies.get(value);
    if (tally == null) {
      tally = new Tally();
      tallies.put(value, tally);
    }
    tally.rows++;
    tally.runs += tally.lastRun == run ? 0 : 1;
    tally.lastRun = run;
  }

  private void compare(int order, boolean sameRun) {
    if (sameRun) {
      neighbours++;
      changes += order == 0 ? 0 : 1;
    } else if (order != 0) {
      steps++;
      rises += order < 0 ? 1 : 0;
    }
  }
}
