package dev.skep.udfs.value;

import java.util.Arrays;

/** A growing byte array that values are appended to. {@link ByteSource} reads them back. */
public final class ByteSink {
  private byte[] bytes;
  private int size;

  public ByteSink() {
    this(64);
  }

  public ByteSink(int capacity) {
    bytes = new byte[capacity];
  }

  /** The array, of which the first {@link #size} bytes count. A write may replace it. */
  public byte[] bytes() {
    return bytes;
  }

  public int size() {
    return size;
  }

  /** Sets the size: to forget bytes, or to take in those stored in {@link #reserve}d room. */
  public void resize(int newSize) {
    size = newSize;
  }

  public void clear() {
    size = 0;
  }

  /** Makes room for {@code count} more bytes. */
  public void reserve(int count) {
    if (count > bytes.length - size) {
      grow(count);
    }
  }

  private void grow(int count) {
    bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, count), bytes.length * 2));
  }

  public void writeByte(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  public void writeBoolean(boolean value) {
    writeByte(value ? 1 : 0);
  }

  public void writeInt(int value) {
    reserve(Integer.BYTES);
    Words.setInt(bytes, size, value);
    size += Integer.BYTES;
  }

  public void writeLong(long value) {
    reserve(Long.BYTES);
    Words.setLong(bytes, size, value);
    size += Long.BYTES;
  }

  public void writeDouble(double value) {
    writeLong(Double.doubleToLongBits(value));
  }

  /** Writes a number in few bytes if it is near zero, on either side. */
  public void writeVarLong(long value) {
    reserve(10);
    long rest = (value << 1) ^ (value >> 63);
    int at = size;
    while ((rest & ~0x7FL) != 0) {
      bytes[at++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[at] = (byte) rest;
    size = at + 1;
  }

  /** Writes the bytes alone, with no length. */
  public void writeBytes(byte[] source, int offset, int length) {
    reserve(length);
    System.arraycopy(source, offset, bytes, size, length);
    size += length;
  }

  /** Writes the text's bytes alone, with no length. */
  public void writeBytes(Text text) {
    writeBytes(text.bytes(), text.offset(), text.length());
  }

  /** Writes the text's length and then its bytes. */
  public void writeText(Text text) {
    writeVarLong(text.length());
    writeBytes(text);
  }

  /** Points {@code view} at what has been written. It holds until the next change. */
  public Text viewIn(Text view) {
    return view.pointAt(bytes, 0, size);
  }

  public boolean hasBytesOf(ByteSink other) {
    return size == other.size && Words.equal(bytes, 0, other.bytes, 0, size);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }
}
