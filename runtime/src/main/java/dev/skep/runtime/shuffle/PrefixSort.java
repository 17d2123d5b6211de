package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSource;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * A stable sort of records by key, eight bytes at a time: a radix sort of those bytes as numbers,
 * and then of the next eight among the records that tie.
 */
final class PrefixSort {
  private static final int INSERTION_LIMIT = 48;
  private static final int DIGITS = 1 << Byte.SIZE;

  /** Records whose keys agree in their first {@code depth} bytes. */
  private record Range(int from, int to, int depth) {}

  private final byte[] records;
  private final int[] starts;
  private final long[] prefixes;
  private final ByteSource reader = new ByteSource();
  private final int[] counts = new int[DIGITS];
  private int[] spareStarts = {};
  private long[] sparePrefixes = {};

  private PrefixSort(byte[] records, int[] starts, int count) {
    this.records = records;
    this.starts = starts;
    this.prefixes = new long[count];
  }

  /**
   * Orders the first {@code count} of {@code starts}, which point at records as in a {@link Block}.
   */
  static void sort(byte[] records, int[] starts, int count) {
    PrefixSort sort = new PrefixSort(records, starts, count);
    Deque<Range> pending = new ArrayDeque<>();
    pending.push(new Range(0, count, 0));
    while (!pending.isEmpty()) {
      sort.refine(pending.pop(), pending);
    }
  }

  private void refine(Range range, Deque<Range> pending) {
    boolean longerKeys = loadPrefixes(range);
    sortByPrefix(range.from, range.to);
    for (int from = range.from, to; longerKeys && from < range.to; from = to) {
      to = from + 1;
      while (to < range.to && prefixes[to] == prefixes[from]) {
        to++;
      }
      if (to - from > 1) {
        pending.push(new Range(from, to, range.depth + Long.BYTES));
      }
    }
  }

  /** Returns whether any key goes on past the loaded bytes. */
  private boolean loadPrefixes(Range range) {
    int longest = 0;
    for (int i = range.from; i < range.to; i++) {
      int rest = reader.pointAt(records, starts[i]).readVarInt() - range.depth;
      reader.readVarInt();
      prefixes[i] = Block.prefix(records, reader.position() + range.depth, rest);
      longest = Math.max(longest, rest);
    }
    return longest > Long.BYTES;
  }

  private void sortByPrefix(int from, int to) {
    if (to - from <= INSERTION_LIMIT) {
      insertionSort(from, to);
      return;
    }
    long differing = 0;
    boolean sorted = true;
    for (int i = from + 1; i < to; i++) {
      differing |= prefixes[i] ^ prefixes[from];
      sorted &= Long.compareUnsigned(prefixes[i - 1], prefixes[i]) <= 0;
    }
    for (int shift = 0; !sorted && shift < Long.SIZE; shift += Byte.SIZE) {
      if (digit(differing, shift) != 0) {
        distribute(from, to, shift);
      }
    }
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long prefix = prefixes[i];
      int start = starts[i];
      int at = i;
      for (; at > from && Long.compareUnsigned(prefixes[at - 1], prefix) > 0; at--) {
        prefixes[at] = prefixes[at - 1];
        starts[at] = starts[at - 1];
      }
      prefixes[at] = prefix;
      starts[at] = start;
    }
  }

  /** One pass of the radix sort: a counting sort by the byte at {@code shift}. */
  private void distribute(int from, int to, int shift) {
    if (spareStarts.length < to - from) {
      spareStarts = new int[to - from];
      sparePrefixes = new long[to - from];
    }
    Arrays.fill(counts, 0);
    for (int i = from; i < to; i++) {
      counts[digit(prefixes[i], shift)]++;
    }
    for (int digit = 0, before = 0; digit < DIGITS; digit++) {
      int count = counts[digit];
      counts[digit] = before;
      before += count;
    }
    for (int i = from; i < to; i++) {
      int target = counts[digit(prefixes[i], shift)]++;
      sparePrefixes[target] = prefixes[i];
      spareStarts[target] = starts[i];
    }
    System.arraycopy(sparePrefixes, 0, prefixes, from, to - from);
    System.arraycopy(spareStarts, 0, starts, from, to - from);
  }

  private static int digit(long prefix, int shift) {
    return (int) (prefix >>> shift) & (DIGITS - 1);
  }
}
