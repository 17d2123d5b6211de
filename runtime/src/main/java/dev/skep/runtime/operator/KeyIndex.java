package dev.skep.runtime.operator;

import dev.skep.udfs.value.Words;
import java.util.Arrays;

/**
 * Finds the first row of a key. Keys within a narrow range are looked up by position, behind a
 * bitmap small enough for the processor's cache; others are hashed, behind a Bloom filter.
 */
abstract sealed class KeyIndex {
  static final int NONE = -1;

  /** A bitmap may spend this many bits on each row, which is still less than hashing does. */
  private static final long MAX_BITS_PER_ROW = 128;

  private static final long BITS_ALWAYS_ALLOWED = 1 << 23;

  /** An index that has room for these keys, but leads to no row yet. */
  static KeyIndex forKeys(long[] keys) {
    long min = Long.MAX_VALUE;
    long max = Long.MIN_VALUE;
    for (long key : keys) {
      min = Math.min(min, key);
      max = Math.max(max, key);
    }
    long span = max - min;
    long allowed = Math.max(BITS_ALWAYS_ALLOWED, MAX_BITS_PER_ROW * keys.length);
    return keys.length > 0 && span >= 0 && span < allowed
        ? new Ranked(keys, min, span)
        : new Hashed(keys.length);
  }

  /** The key's first row, or {@link #NONE}. */
  abstract int first(long key);

  /** Makes {@code row} the key's first, and returns the one that was. */
  abstract int replaceFirst(long key, int row);

  /** A bit for each value in the range; a key's place is the number of set bits before its own. */
  private static final class Ranked extends KeyIndex {
    private final long min;
    private final long span;
    private final long[] bits;
    private final int[] setBefore;
    private final int[] rows;

    Ranked(long[] keys, long min, long span) {
      this.min = min;
      this.span = span;
      bits = new long[(int) (span / Long.SIZE) + 1];
      for (long key : keys) {
        bits[(int) ((key - min) / Long.SIZE)] |= 1L << (key - min);
      }
      setBefore = new int[bits.length];
      int distinct = 0;
      for (int word = 0; word < bits.length; word++) {
        setBefore[word] = distinct;
        distinct += Long.bitCount(bits[word]);
      }
      rows = new int[distinct];
      Arrays.fill(rows, NONE);
    }

    @Override
    int first(long key) {
      long offset = key - min;
      if (offset < 0 || offset > span || (bits[(int) (offset >>> 6)] & 1L << offset) == 0) {
        return NONE;
      }
      return rows[rank(offset)];
    }

    @Override
    int replaceFirst(long key, int row) {
      int rank = rank(key - min);
      int previous = rows[rank];
      rows[rank] = row;
      return previous;
    }

    private int rank(long offset) {
      int word = (int) (offset >>> 6);
      return setBefore[word] + Long.bitCount(bits[word] & ((1L << offset) - 1));
    }
  }

  /** Open addressing with linear probing. */
  private static final class Hashed extends KeyIndex {
    private final BloomFilter filter;
    private final long[] keys;
    private final int[] rows;

    Hashed(int count) {
      filter = new BloomFilter(count);
      keys = new long[Integer.highestOneBit(count + count / 3 + 1) * 2];
      rows = new int[keys.length];
      Arrays.fill(rows, NONE);
    }

    @Override
    int first(long key) {
      return filter.mayContain(key) ? rows[slot(key)] : NONE;
    }

    @Override
    int replaceFirst(long key, int row) {
      int slot = slot(key);
      int previous = rows[slot];
      keys[slot] = key;
      rows[slot] = row;
      filter.add(key);
      return previous;
    }

    private int slot(long key) {
      int mask = keys.length - 1;
      int slot = (int) (Words.mix(key) >>> Integer.SIZE) & mask;
      while (rows[slot] != NONE && keys[slot] != key) {
        slot = (slot + 1) & mask;
      }
      return slot;
    }
  }
}
