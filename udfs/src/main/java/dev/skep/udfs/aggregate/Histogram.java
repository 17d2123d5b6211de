package dev.skep.udfs.aggregate;

import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The streaming histogram of Ben-Haim and Tom-Tov: once there are more bins than the limit, the two
 * closest become one at their weighted mean.
 *
 * <p>Finding that pair after each value, as Hive does, costs a pass over the bins. It gives Hive's
 * digits, and is done until a fixed effort is spent. From then on values are taken in batches.
 */
final class Histogram extends ValueCounts {
  /** How many bins may be visited on behalf of single values. */
  private static final long EFFORT = 20_000_000;

  /** The seed with which Hive draws among equally close pairs. */
  private static final long TIE_SEED = 31183;

  private final int limit;
  private long effort;
  private @Nullable Random ties;

  Histogram(int limit) {
    this.limit = limit;
  }

  @Override
  void add(double value) {
    super.add(value);
    if (effort < EFFORT && size + waitingSize > limit) {
      settle();
    }
  }

  @Override
  void settle() {
    super.settle();
    effort += size;
    while (size > limit) {
      if (effort < EFFORT) {
        effort += size;
        joinClosestPair();
      } else {
        joinClosePairs();
      }
    }
  }

  @Override
  void merge(ByteSource in) {
    super.merge(in);
    if (size > limit) {
      settle();
    }
  }

  @Override
  void clear() {
    super.clear();
    effort = 0;
    ties = null;
  }

  /** The value below which this share of the total lies, on the line between two bins. */
  double quantile(double share) {
    int bin = 0;
    long before = 0;
    while ((double) (before + counts[bin]) / total < share) {
      before += counts[bin++];
    }
    return bin == 0
        ? values[0]
        : values[bin - 1] + (share * total - before) * gap(bin - 1) / counts[bin];
  }

  private void joinClosestPair() {
    if (ties == null) {
      ties = new Random(TIE_SEED);
    }
    int closest = 0;
    int equallyClose = 1;
    for (int i = 1; i < size - 1; i++) {
      if (gap(i) < gap(closest)) {
        closest = i;
        equallyClose = 1;
      } else if (gap(i) == gap(closest) && ties.nextDouble() <= 1.0 / ++equallyClose) {
        closest = i;
      }
    }
    join(closest, closest + 1);
    size--;
    System.arraycopy(values, closest + 2, values, closest + 1, size - closest - 1);
    System.arraycopy(counts, closest + 2, counts, closest + 1, size - closest - 1);
  }

  /**
   * Joins, in one pass, disjoint pairs from among as many of the closest as there are extra bins.
   */
  private void joinClosePairs() {
    double[] gaps = new double[size - 1];
    Arrays.setAll(gaps, this::gap);
    Arrays.sort(gaps);
    int extra = size - limit;
    double widest = gaps[extra - 1];
    int kept = 0;
    int next = 0;
    while (next < size) {
      boolean joins = extra > 0 && next + 1 < size && Double.compare(gap(next), widest) <= 0;
      values[kept] = values[next];
      counts[kept] = counts[next++];
      if (joins) {
        join(kept, next++);
        extra--;
      }
      kept++;
    }
    size = kept;
  }

  private void join(int target, int other) {
    double weight = (double) counts[target] + counts[other];
    values[target] =
        values[target] * (counts[target] / weight) + values[other] / weight * counts[other];
    counts[target] += counts[other];
  }

  private double gap(int bin) {
    return values[bin + 1] - values[bin];
  }
}
