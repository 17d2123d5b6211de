package dev.skep.udfs.value;

/** Counts and cuts UTF-8 text by characters. */
public final class Characters {
  private Characters() {}

  /** How many characters the text holds. */
  public static int count(Text text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += startsCharacter(text.byteAt(i)) ? 1 : 0;
    }
    return count;
  }

  /** The text's first characters, as a VARCHAR of that length holds it. */
  public static Text truncate(Text text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      if (startsCharacter(text.byteAt(i)) && count++ == length) {
        return text.slice(0, i);
      }
    }
    return text;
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

  private static boolean startsCharacter(byte value) {
    return (value & 0xC0) != 0x80;
  }
}
