package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;

/**
 * Reads back the numbers and texts of an ascending {@link KeyEncoding}, which spares sending them a
 * second time in the record's value.
 */
public final class KeyDecoding {
  private KeyDecoding() {}

  /** Whether the next value is NULL, which is then skipped. */
  public static boolean readNull(ByteSource in) {
    int first = in.bytes()[in.position()] & 0xFF;
    if (first != KeyEncoding.NULL_FIRST && first != KeyEncoding.NULL_LAST) {
      return false;
    }
    in.skip(1);
    return true;
  }

  public static long readLong(ByteSource in) {
    int signedLength = (in.readByte() & 0xFF) - KeyEncoding.ZERO;
    long value = signedLength >> 31;
    for (int left = signedLength < 0 ? ~signedLength : signedLength; left > 0; left--) {
      value = value << Byte.SIZE | (in.readByte() & 0xFF);
    }
    return value;
  }

  /** Points {@code view} at the next text, which may be borrowed from the source's array. */
  public static Text readText(ByteSource in, Text view) {
    byte[] bytes = in.bytes();
    int start = in.position() + 1;
    int end = start;
    while ((bytes[end] & 0xFF) > KeyEncoding.TEXT_ESCAPE) {
      end++;
    }
    if (bytes[end] == KeyEncoding.TEXT_ESCAPE) {
      return readEscaped(in, view);
    }
    in.pointAt(bytes, end + 1);
    return view.pointAt(bytes, start, end - start);
  }

  private static Text readEscaped(ByteSource in, Text view) {
    ByteSink plain = new ByteSink();
    in.skip(1);
    for (byte next = in.readByte(); next != KeyEncoding.TEXT_END; next = in.readByte()) {
      plain.writeByte(next == KeyEncoding.TEXT_ESCAPE ? in.readByte() - 1 : next);
    }
    return plain.viewIn(view);
  }
}
