package dev.skep.udfs.value;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads, writes, compares and hashes byte arrays eight bytes at a time. */
public final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Words() {}

  /** The eight bytes at {@code at}, the first of them lowest. */
  public static long getLong(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  public static void setLong(byte[] bytes, int at, long value) {
    LONGS.set(bytes, at, value);
  }

  public static int getInt(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }

  public static void setInt(byte[] bytes, int at, int value) {
    INTS.set(bytes, at, value);
  }

  /** The {@code count} bytes at {@code at}, from none to seven, with zeros above them. */
  public static long getPartial(byte[] bytes, int at, int count) {
    if (at + Long.BYTES <= bytes.length) {
      return getLong(bytes, at) & ((1L << (count * Byte.SIZE)) - 1);
    }
    long word = 0;
    for (int i = count - 1; i >= 0; i--) {
      word = word << Byte.SIZE | (bytes[at + i] & 0xFF);
    }
    return word;
  }

  public static boolean equal(byte[] left, int leftAt, byte[] right, int rightAt, int length) {
    int done = 0;
    for (; done + Long.BYTES <= length; done += Long.BYTES) {
      if (getLong(left, leftAt + done) != getLong(right, rightAt + done)) {
        return false;
      }
    }
    return getPartial(left, leftAt + done, length - done)
        == getPartial(right, rightAt + done, length - done);
  }

  /** A hash that is the same in every process, as partitioning needs. */
  public static long hash(byte[] bytes, int at, int length) {
    long hash = length;
    int done = 0;
    for (; done + Long.BYTES <= length; done += Long.BYTES) {
      hash = mix(hash ^ getLong(bytes, at + done));
    }
    return mix(mix(hash ^ getPartial(bytes, at + done, length - done)));
  }

  /** Spreads each bit of the value over the whole result. */
  public static long mix(long value) {
    long product = (value ^ (value >>> Integer.SIZE)) * GOLDEN_RATIO;
    return product ^ (product >>> 29);
  }
}
