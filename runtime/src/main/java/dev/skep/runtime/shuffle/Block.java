package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.util.Arrays;

/**
 * Sorted records in one array, and a position among them. A record is the length of its key and its
 * whole length, as variable-length numbers, then its key, then its value.
 */
public final class Block {
  private final byte[] bytes;
  private final int size;
  private final long order;
  private final ByteSource reader = new ByteSource();
  private int keyStart;
  private int keyEnd;
  private int recordEnd;
  private long prefix;

  /**
   * Stands at the first record.
   *
   * @param order of two records with equal keys, that in the block of lower order comes first
   */
  Block(byte[] bytes, int size, long order) {
    this.bytes = bytes;
    this.size = size;
    this.order = order;
    advance();
  }

  /** Moves to the next record, if there is one. */
  boolean advance() {
    if (recordEnd == size) {
      return false;
    }
    reader.pointAt(bytes, recordEnd);
    int keyLength = reader.readVarInt();
    int length = reader.readVarInt();
    keyStart = reader.position();
    keyEnd = keyStart + keyLength;
    recordEnd = keyStart + length;
    prefix = prefix(bytes, keyStart, keyLength);
    return true;
  }

  /** Up to eight bytes of a key, as a number that orders without sign as they do. */
  static long prefix(byte[] bytes, int at, int length) {
    return Long.reverseBytes(
        length >= Long.BYTES
            ? Words.getLong(bytes, at)
            : Words.getPartial(bytes, at, Math.max(length, 0)));
  }

  /** Whether this block's current record comes before the other's. */
  boolean precedes(Block other) {
    if (prefix != other.prefix) {
      return Long.compareUnsigned(prefix, other.prefix) < 0;
    }
    int sign =
        keyEnd - keyStart <= Long.BYTES
            ? 0
            : Arrays.compareUnsigned(
                bytes, keyStart, keyEnd, other.bytes, other.keyStart, other.keyEnd);
    return sign != 0 ? sign < 0 : order < other.order;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int keyStart() {
    return keyStart;
  }

  /** Where the current record's key ends and its value starts. */
  public int keyEnd() {
    return keyEnd;
  }

  public int recordEnd() {
    return recordEnd;
  }

  int size() {
    return size;
  }

  long order() {
    return order;
  }
}
