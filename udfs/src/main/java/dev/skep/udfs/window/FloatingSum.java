package dev.skep.udfs.window;

import dev.skep.udfs.aggregate.RoundingGuard;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.type.PrimitiveType;
import org.jspecify.annotations.Nullable;

/**
 * A floating-point sum or average over any frame, in constant time per row.
 *
 * <p>The last digits depend on the order of the additions, and Hive has two orders. A streamed
 * window takes the difference of two running totals. Any other corrects the previous frame's sum by
 * the rows that left and entered. Both can lose a small frame in the shadow of a huge value that
 * has left it, so a compensated sum runs alongside and stands in when they do.
 */
final class FloatingSum implements WindowEvaluator {
  private final PartitionView partition;
  private final FrameCursor frame;
  private final boolean averages;
  private long start;
  private long end;
  private long count;
  private double sum;
  private double totalBeforeStart;
  private double totalBeforeEnd;
  private double compensated;
  private double compensation;

  FloatingSum(WindowSite site) {
    partition = site.partition();
    frame = site.frame();
    averages = site.call().signature().name().equals("avg");
  }

  static boolean computes(WindowSite site) {
    Signature signature = site.call().signature();
    return !site.distinct()
        && signature.resultType() == PrimitiveType.DOUBLE
        && (signature.name().equals("sum") || signature.name().equals("avg"));
  }

  @Override
  public Reach reach() {
    return frame.reach();
  }

  @Override
  public @Nullable Double evaluate(long row) {
    frame.moveTo(row);
    if (row == 0) {
      restartAt(0);
    }
    if (partition.isStreamed()) {
      totalBeforeEnd = enter(totalBeforeEnd);
      totalBeforeStart = leave(totalBeforeStart);
      sum = totalBeforeEnd - totalBeforeStart;
    } else {
      long moved = frame.start() - start + frame.end() - end;
      if (frame.end() - frame.start() <= moved) {
        restartAt(frame.start());
      }
      double entered = enter(0);
      sum = sum - leave(0) + entered;
    }
    if (count == 0) {
      return null;
    }
    double trusted = start == 0 ? sum : RoundingGuard.choose(sum, compensated + compensation);
    return averages ? trusted / count : trusted;
  }

  private void restartAt(long row) {
    start = row;
    end = row;
    count = 0;
    sum = 0;
    totalBeforeStart = 0;
    totalBeforeEnd = 0;
    compensated = 0;
    compensation = 0;
  }

  /** Moves the end to the frame's, and adds the values that it passes to the total. */
  private double enter(double total) {
    double result = total;
    for (; end < frame.end(); end++) {
      if (partition.argument(end, 0) instanceof Number value) {
        result += value.doubleValue();
        compensate(value.doubleValue());
        count++;
      }
    }
    return result;
  }

  /** Moves the start to the frame's, and adds the values that it passes to the total. */
  private double leave(double total) {
    double result = total;
    for (; start < frame.start(); start++) {
      if (partition.argument(start, 0) instanceof Number value) {
        result += value.doubleValue();
        compensate(-value.doubleValue());
        count--;
      }
    }
    return result;
  }

  /** Knuth's two-sum: the rounding error of an addition is itself a double. */
  private void compensate(double value) {
    double next = compensated + value;
    double taken = next - compensated;
    compensation += (compensated - (next - taken)) + (value - taken);
    compensated = next;
  }
}
