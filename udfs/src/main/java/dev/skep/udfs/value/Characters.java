package dev.skep.udfs.value;

/** Counts and cuts UTF-8 text by characters. */
public final class Characters {
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Characters() {}

  /** How many characters the text holds. */
  public static int count(Text text) {
    int count = text.length();
    for (int done = 0; done < text.length(); done += Long.BYTES) {
      long word = word(text, done);
      count -= Long.bitCount(word & ~(word << 1) & HIGH_BITS);
    }
    return count;
  }

  /** Whether each character is one byte. */
  public static boolean isAscii(Text text) {
    long all = 0;
    for (int done = 0; done < text.length(); done += Long.BYTES) {
      all |= word(text, done);
    }
    return (all & HIGH_BITS) == 0;
  }

  /** The byte position that lies some characters after another, or else the end of the text. */
  public static int advance(Text text, int from, long characters) {
    int at = from;
    long left = characters;
    while (left > Long.BYTES
        && at + Long.BYTES < text.length()
        && (word(text, at) & HIGH_BITS) == 0) {
      at += Long.BYTES;
      left -= Long.BYTES;
    }
    for (; at < text.length(); at++) {
      if (startsCharacter(text.byteAt(at)) && left-- <= 0) {
        break;
      }
    }
    return at;
  }

  /** The byte position that lies some characters before another, or -1 if there are too few. */
  public static int retreat(Text text, int from, long characters) {
    int at = from;
    for (long left = characters; left > 0; left -= startsCharacter(text.byteAt(at)) ? 1 : 0) {
      if (--at < 0) {
        return -1;
      }
    }
    return at;
  }

  /** The text's first characters, as a VARCHAR of that length holds it. */
  public static Text truncate(Text text, int length) {
    return text.length() <= length ? text : text.slice(0, advance(text, 0, length));
  }

  /** The text without its trailing spaces, as a CHAR holds it. */
  public static Text stripPadding(Text text) {
    int end = text.length();
    while (end > 0 && text.byteAt(end - 1) == ' ') {
      end--;
    }
    return end == text.length() ? text : text.slice(0, end);
  }

  /** Writes the text and then spaces, up to {@code length} characters. */
  public static void writePadded(Text text, int length, ByteSink out) {
    out.writeBytes(text);
    for (int i = count(text); i < length; i++) {
      out.writeByte(' ');
    }
  }

  /** Eight bytes of the text, with zeros for those beyond its end. */
  private static long word(Text text, int at) {
    int left = text.length() - at;
    return left >= Long.BYTES
        ? Words.getLong(text.bytes(), text.offset() + at)
        : Words.getPartial(text.bytes(), text.offset() + at, left);
  }

  private static boolean startsCharacter(byte value) {
    return (value & 0xC0) != 0x80;
  }
}
