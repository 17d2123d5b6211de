package dev.skep.runtime.format;

import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;

/** Shows data inside a one-line message. */
public final class Excerpt {
  private static final int MAX_CHARACTERS = 60;

  private Excerpt() {}

  /** The start of the text, with control characters written as in a HiveQL literal. */
  public static String of(Text text) {
    Text shown = Characters.truncate(text, MAX_CHARACTERS);
    StringBuilder out = new StringBuilder();
    shown.toString().codePoints().forEach(c -> out.append(escape(c)));
    return shown.length() < text.length() ? out + "..." : out.toString();
  }

  /** A delimiter as a HiveQL literal, such as {@code '\t'}. */
  public static String ofDelimiter(byte delimiter) {
    return "'" + (delimiter < 0 ? Integer.toString(delimiter) : escape(delimiter)) + "'";
  }

  private static String escape(int character) {
    return switch (character) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          character < ' ' ? String.format("\\%03o", character) : Character.toString(character);
    };
  }
}
