package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.util.Arrays;

/**
 * Numbers distinct keys in the order of their first appearance. A key of up to seven bytes is its
 * own fingerprint, so finding it touches one slot and nothing else.
 */
final class GroupTable {
  private static final int FIRST_CAPACITY = 64;

  private final ByteSink keys = new ByteSink();
  private int[] keyStarts = new int[FIRST_CAPACITY];

  /** Pairs of a fingerprint and its group's number. A fingerprint of zero marks a free slot. */
  private long[] slots = new long[2 * FIRST_CAPACITY];

  private int count;

  /** The key's number, which is {@link #count} if it is new. */
  int number(ByteSink key) {
    long fingerprint = fingerprint(key);
    long[] table = slots;
    int mask = table.length - 2;
    for (int at = home(fingerprint) & mask; ; at = (at + 2) & mask) {
      long found = table[at];
      if (found == fingerprint && (fingerprint > 0 || holds((int) table[at + 1], key))) {
        return (int) table[at + 1];
      }
      if (found == 0) {
        return insert(at, fingerprint, key);
      }
    }
  }

  /** Positive and exact for a short key; negative, and only a hash, for a longer one. */
  private static long fingerprint(ByteSink key) {
    int length = key.size();
    return length < Long.BYTES
        ? Words.getPartial(key.bytes(), 0, length) | (length + 1L) << 56
        : Words.hash(key.bytes(), 0, length) | Long.MIN_VALUE;
  }

  private static int home(long fingerprint) {
    return (int) (Words.mix(fingerprint) >>> Integer.SIZE);
  }

  private boolean holds(int group, ByteSink key) {
    int start = keyStarts[group];
    return keyStarts[group + 1] - start == key.size()
        && Words.equal(keys.bytes(), start, key.bytes(), 0, key.size());
  }

  private int insert(int at, long fingerprint, ByteSink key) {
    slots[at] = fingerprint;
    slots[at + 1] = count;
    keys.writeBytes(key.bytes(), 0, key.size());
    keyStarts[++count] = keys.size();
    if (4 * count >= slots.length) {
      grow();
    }
    return count - 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    keyStarts = Arrays.copyOf(keyStarts, slots.length / 4 + 1);
    int mask = slots.length - 2;
    for (int from = 0; from < old.length; from += 2) {
      if (old[from] != 0) {
        int at = home(old[from]) & mask;
        while (slots[at] != 0) {
          at = (at + 2) & mask;
        }
        slots[at] = old[from];
        slots[at + 1] = old[from + 1];
      }
    }
  }

  int count() {
    return count;
  }

  void pointAtKey(int group, ByteSource reader) {
    reader.pointAt(keys.bytes(), keyStarts[group]);
  }

  long footprint() {
    return 2L * keys.size()
        + (long) Long.BYTES * slots.length
        + (long) Integer.BYTES * keyStarts.length;
  }

  /** Forgets all keys, and shrinks to the size that {@code groups} of them need. */
  void clear(int groups) {
    int length = Math.max(2 * FIRST_CAPACITY, 8 * Integer.highestOneBit(groups));
    if (length < slots.length) {
      slots = new long[length];
    } else {
      Arrays.fill(slots, 0);
    }
    keys.clear();
    count = 0;
  }
}
