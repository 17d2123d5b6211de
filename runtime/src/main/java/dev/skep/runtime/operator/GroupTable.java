package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.util.Arrays;

/**
 * Numbers distinct keys in the order of their first appearance. A key of up to eleven bytes lies in
 * its slot, so finding it touches no other memory. No key may be empty, or the start of another.
 */
final class GroupTable {
  private static final int FIRST_SLOTS = 64;
  private static final int MAX_INLINE_BYTES = 11;
  private static final long TAIL = 0xFFFFFFFF00000000L;

  private final ByteSink keys = new ByteSink();
  private int[] keyStarts = new int[FIRST_SLOTS];

  /**
   * Two words for each slot. The second has the group's number plus one in its low half, so zero
   * marks a free slot. A short key fills the first word and the other half, with its length. For a
   * longer key these hold its hash, and the complement of its place in {@link #keys}.
   */
  private long[] slots = new long[2 * FIRST_SLOTS];

  private int count;

  /** The key's number, which is {@link #count} if it is new. */
  int number(ByteSink key) {
    if (key.size() > MAX_INLINE_BYTES) {
      return numberLong(key);
    }
    long head = head(key);
    long tail = tail(key);
    long[] table = slots;
    int mask = table.length - 2;
    for (int at = home(head, tail) & mask; ; at = (at + 2) & mask) {
      long second = table[at + 1];
      if (((table[at] ^ head) | ((second ^ tail) & TAIL)) == 0) {
        return (int) second - 1;
      }
      if (second == 0) {
        return insert(at, head, tail, key);
      }
    }
  }

  private int numberLong(ByteSink key) {
    long hash = Words.hash(key.bytes(), 0, key.size());
    long[] table = slots;
    int mask = table.length - 2;
    for (int at = home(hash, -1) & mask; ; at = (at + 2) & mask) {
      long second = table[at + 1];
      if (table[at] == hash && second < 0 && holds((int) (~second >>> Integer.SIZE), key)) {
        return (int) second - 1;
      }
      if (second == 0) {
        return insert(at, hash, (long) ~keys.size() << Integer.SIZE, key);
      }
    }
  }

  private static long head(ByteSink key) {
    key.reserve(2 * Long.BYTES);
    return Words.getLong(key.bytes(), 0)
        & (-1L >>> (Long.SIZE - Byte.SIZE * Math.min(key.size(), Long.BYTES)));
  }

  private static long tail(ByteSink key) {
    long rest = Words.getPartial(key.bytes(), Long.BYTES, Math.max(key.size() - Long.BYTES, 0));
    return (rest | (long) key.size() << 24) << Integer.SIZE;
  }

  /** Where a key's search starts, in a table of any size. */
  static int home(ByteSink key) {
    return key.size() > MAX_INLINE_BYTES
        ? home(Words.hash(key.bytes(), 0, key.size()), -1)
        : home(head(key), tail(key));
  }

  /** A word of the slot at a key's {@link #home}. */
  long wordAt(int home) {
    return slots[home & (slots.length - 2)];
  }

  /** The same, from the two words of the key's slot. */
  private static int home(long first, long second) {
    return (int)
        (Words.mix(second < 0 ? first : Words.mix(first) + (second & TAIL)) >>> Integer.SIZE);
  }

  private boolean holds(int start, ByteSink key) {
    return start + key.size() <= keys.size()
        && Words.equal(keys.bytes(), start, key.bytes(), 0, key.size());
  }

  private int insert(int at, long first, long tail, ByteSink key) {
    keyStarts[count++] = keys.size();
    keys.writeBytes(key.bytes(), 0, key.size());
    slots[at] = first;
    slots[at + 1] = tail | count;
    if (4 * count >= slots.length) {
      grow();
    }
    return count - 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    keyStarts = Arrays.copyOf(keyStarts, slots.length / 4);
    int mask = slots.length - 2;
    for (int from = 0; from < old.length; from += 2) {
      if (old[from + 1] != 0) {
        int at = home(old[from], old[from + 1]) & mask;
        while (slots[at + 1] != 0) {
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

  /** The heap that a key takes, allowing for the slack of arrays that double. */
  static long footprint(ByteSink key) {
    return 2L * key.size() + 6 * Long.BYTES;
  }

  /** Forgets all keys, and shrinks to the size that {@code groups} of them need. */
  void clear(int groups) {
    int length = Math.max(2 * FIRST_SLOTS, 8 * Integer.highestOneBit(groups));
    if (length < slots.length) {
      slots = new long[length];
    } else {
      Arrays.fill(slots, 0);
    }
    keys.clear();
    count = 0;
  }
}
