package dev.skep.udfs.aggregate;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Distinct doubles in ascending order, each with its count. New values wait in a buffer that is
 * sorted and merged in when it is as long as the rest, so n values cost n log n.
 */
class ValueCounts {
  private static final int MIN_BUFFER = 256;

  /** The first {@link #size} entries of both arrays count, once {@link #settle} has been called. */
  double[] values = {};

  long[] counts = {};
  int size;
  long total;
  private double[] waiting = {};
  int waitingSize;

  void add(double value) {
    if (waitingSize == waiting.length) {
      waiting = Arrays.copyOf(waiting, Math.max(4, waitingSize * 2));
    }
    waiting[waitingSize++] = value;
    total++;
    if (waitingSize >= Math.max(MIN_BUFFER, size)) {
      settle();
    }
  }

  /** Takes in the values that wait. */
  void settle() {
    if (waitingSize > 0) {
      Arrays.sort(waiting, 0, waitingSize);
      mergeSorted(waiting, null, waitingSize);
      waitingSize = 0;
    }
  }

  /** Merges ascending values in. With no counts, each counts once. */
  private void mergeSorted(double[] added, long @Nullable [] addedCounts, int addedSize) {
    double[] oldValues = values;
    long[] oldCounts = counts;
    int oldSize = size;
    values = new double[oldSize + addedSize];
    counts = new long[oldSize + addedSize];
    size = 0;
    int old = 0;
    for (int i = 0; i < addedSize; i++) {
      for (; old < oldSize && Double.compare(oldValues[old], added[i]) <= 0; old++) {
        append(oldValues[old], oldCounts[old]);
      }
      append(added[i], addedCounts == null ? 1 : addedCounts[i]);
    }
    for (; old < oldSize; old++) {
      append(oldValues[old], oldCounts[old]);
    }
  }

  private void append(double value, long count) {
    if (size == 0 || Double.compare(values[size - 1], value) != 0) {
      values[size++] = value;
    }
    counts[size - 1] += count;
  }

  void clear() {
    size = 0;
    waitingSize = 0;
    total = 0;
  }

  void write(ByteSink out) {
    settle();
    out.writeVarLong(size);
    for (int i = 0; i < size; i++) {
      out.writeDouble(values[i]);
      out.writeVarLong(counts[i]);
    }
  }

  /** Values that occur once go through the buffer, so that many small states merge cheaply. */
  void merge(ByteSource in) {
    int entries = in.readVarInt();
    double[] repeated = new double[entries];
    long[] repeats = new long[entries];
    int repeatedSize = 0;
    for (int i = 0; i < entries; i++) {
      double value = in.readDouble();
      long count = in.readVarLong();
      if (count == 1 && entries < size) {
        add(value);
      } else {
        repeated[repeatedSize] = value;
        repeats[repeatedSize++] = count;
        total += count;
      }
    }
    if (repeatedSize > 0) {
      mergeSorted(repeated, repeats, repeatedSize);
    }
  }

  long footprint() {
    return 128 + (long) Double.BYTES * (2L * values.length + waiting.length);
  }
}
