package dev.skep.udfs.string;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that count and find characters. */
public final class Measuring {
  private Measuring() {}

  @Builtin(
      name = "length",
      usage = "length(text)",
      help = "The number of characters, or of the bytes of a BINARY.",
      example = "length('Zoë')",
      result = "3")
  public static int length(Text text) {
    return Characters.count(text);
  }

  @Overload("length")
  public static int binaryLength(@Sql("binary") Text bytes) {
    return bytes.length();
  }

  @Builtin(
      name = {"character_length", "char_length"},
      usage = "character_length(text)",
      help = "The number of characters. A BINARY is taken as UTF-8.",
      example = "character_length(binary('Zoë'))",
      result = "3")
  public static int characterLength(Text text) {
    return Characters.count(text);
  }

  @Builtin(
      name = "octet_length",
      usage = "octet_length(text)",
      help = "The number of bytes, in UTF-8 for text.",
      example = "octet_length('Zoë')",
      result = "4")
  public static int octetLength(Text text) {
    return text.length();
  }

  @Builtin(
      name = "instr",
      usage = "instr(text, part)",
      help = "Where the part first stands in the text, counted from 1, or else 0.",
      example = "instr('beehive', 'hive')",
      result = "4")
  public static int instr(Text text, Text part) {
    return text.length() == 0 ? 0 : locate(part, text);
  }

  @Builtin(
      name = {"locate", "position"},
      usage = "locate(part, text[, start])",
      help =
          "Where the part first stands in the text from the start position on, counted from 1, or else 0.",
      example = "locate('e', 'beehive', 4)",
      result = "7")
  public static int locate(Text part, Text text) {
    return position(text, TextSearch.indexOf(text, part, 0));
  }

  @Overload
  public static int locate(Text part, Text text, @Nullable Integer start) {
    if (start == null || start < 1 || start - 1 > Characters.count(text)) {
      return 0;
    }
    return part.length() == 0
        ? 1
        : position(text, TextSearch.indexOf(text, part, Characters.advance(text, 0, start - 1L)));
  }

  private static int position(Text text, int bytePosition) {
    return bytePosition < 0 ? 0 : Characters.count(text.slice(0, bytePosition)) + 1;
  }

  @Builtin(
      name = "find_in_set",
      usage = "find_in_set(item, list)",
      help = "The place of the item in a list that commas separate, counted from 1, or else 0.",
      example = "find_in_set('b', 'a,b,c')",
      result = "2")
  public static int findInSet(Text item, Text list) {
    int place = 1;
    int start = 0;
    for (int at = 0; at <= list.length(); at++) {
      if (at == list.length() || list.byteAt(at) == ',') {
        if (list.slice(start, at).equals(item)) {
          return place;
        }
        place++;
        start = at + 1;
      }
    }
    return 0;
  }

  @Builtin(
      name = "ascii",
      usage = "ascii(text)",
      help = "The first byte of the text as a signed number, or 0 if it is empty.",
      example = "ascii('A')",
      result = "65")
  public static int ascii(Text text) {
    return text.length() == 0 ? 0 : text.byteAt(0);
  }

  @Builtin(
      name = "levenshtein",
      usage = "levenshtein(text, other)",
      help =
          "The fewest insertions, deletions and changes of a character that turn one text into the other.",
      example = "levenshtein('honey', 'money')",
      result = "1")
  public static int levenshtein(Text text, Text other) {
    String left = text.toString();
    String right = other.toString();
    int[] distances = IntStream.rangeClosed(0, right.length()).toArray();
    for (int i = 0; i < left.length(); i++) {
      int diagonal = distances[0]++;
      for (int j = 0; j < right.length(); j++) {
        int changed = diagonal + (left.charAt(i) == right.charAt(j) ? 0 : 1);
        diagonal = distances[j + 1];
        distances[j + 1] = Math.min(changed, Math.min(diagonal, distances[j]) + 1);
      }
    }
    return distances[right.length()];
  }
}
