package dev.skep.udfs.value;

/** Reads what a {@link ByteSink} wrote. */
public final class ByteSource {
  private byte[] bytes = {};
  private int position;

  /** Goes on reading at {@code newPosition} of other bytes. */
  public ByteSource pointAt(byte[] newBytes, int newPosition) {
    if (bytes != newBytes) {
      bytes = newBytes;
    }
    position = newPosition;
    return this;
  }

  public ByteSource pointAt(Text text) {
    return pointAt(text.bytes(), text.offset());
  }

  public byte[] bytes() {
    return bytes;
  }

  public int position() {
    return position;
  }

  public void skip(int count) {
    position += count;
  }

  public byte readByte() {
    return bytes[position++];
  }

  public boolean readBoolean() {
    return readByte() != 0;
  }

  public int readInt() {
    position += Integer.BYTES;
    return Words.getInt(bytes, position - Integer.BYTES);
  }

  public long readLong() {
    position += Long.BYTES;
    return Words.getLong(bytes, position - Long.BYTES);
  }

  public double readDouble() {
    return Double.longBitsToDouble(readLong());
  }

  public long readVarLong() {
    int at = position;
    byte next = bytes[at++];
    long value = next & 0x7F;
    for (int shift = 7; next < 0; shift += 7) {
      next = bytes[at++];
      value |= (long) (next & 0x7F) << shift;
    }
    position = at;
    return (value >>> 1) ^ -(value & 1);
  }

  public int readVarInt() {
    return (int) readVarLong();
  }

  /** Points {@code view} at the next text, which is borrowed from this source's array. */
  public Text readText(Text view) {
    int length = readVarInt();
    position += length;
    return view.pointAt(bytes, position - length, length);
  }
}
