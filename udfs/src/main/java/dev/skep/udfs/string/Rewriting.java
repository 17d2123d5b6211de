package dev.skep.udfs.string;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.Words;
import java.util.List;
import java.util.Locale;

/** Functions that change the characters of a text. */
public final class Rewriting {
  private static final int CASE_BIT = 'a' - 'A';

  private Rewriting() {}

  @Builtin(
      name = {"upper", "ucase"},
      usage = "upper(text)",
      help = "The text in capitals. A CHAR or VARCHAR keeps its type.",
      example = "upper('Zoë')",
      result = "ZOË")
  @Typing(SameTextType.class)
  public static Text upper(ResultBuffer result, Text text) {
    return Characters.isAscii(text)
        ? switchCase(result, text, 'a')
        : Text.of(text.toString().toUpperCase(Locale.ROOT));
  }

  @Builtin(
      name = {"lower", "lcase"},
      usage = "lower(text)",
      help = "The text in small letters. A CHAR or VARCHAR keeps its type.",
      example = "lower('BEE')",
      result = "bee")
  @Typing(SameTextType.class)
  public static Text lower(ResultBuffer result, Text text) {
    return Characters.isAscii(text)
        ? switchCase(result, text, 'A')
        : Text.of(text.toString().toLowerCase(Locale.ROOT));
  }

  /** Switches the 26 letters from {@code first} on, eight bytes of ASCII at a time. */
  private static Text switchCase(ResultBuffer result, Text text, char first) {
    long eachByte = 0x0101010101010101L;
    ByteSink out = result.begin();
    out.writeBytes(text);
    out.reserve(Long.BYTES);
    for (int at = 0; at < text.length(); at += Long.BYTES) {
      long word = Words.getLong(out.bytes(), at);
      long letters = (word + (0x80 - first) * eachByte) ^ (word + (0x80 - first - 26) * eachByte);
      Words.setLong(out.bytes(), at, word ^ (letters >>> 2 & CASE_BIT * eachByte));
    }
    return result.finish();
  }

  @Builtin(
      name = "initcap",
      usage = "initcap(text)",
      help =
          "The text with a capital at the start of each word, and small letters elsewhere. White space separates words.",
      example = "initcap('queen BEE')",
      result = "Queen Bee")
  public static Text initcap(Text text) {
    StringBuilder out = new StringBuilder();
    boolean startsWord = true;
    for (int character : text.toString().toLowerCase(Locale.ROOT).codePoints().toArray()) {
      out.appendCodePoint(startsWord ? Character.toTitleCase(character) : character);
      startsWord = Character.isWhitespace(character);
    }
    return Text.of(out.toString());
  }

  @Builtin(
      name = "reverse",
      usage = "reverse(text)",
      help = "The characters from last to first.",
      example = "reverse('Zoë')",
      result = "ëoZ")
  public static Text reverse(ResultBuffer result, Text text) {
    ByteSink out = result.begin();
    for (int end = text.length(); end > 0; ) {
      int start = Math.max(0, Characters.retreat(text, end, 1));
      out.writeBytes(text.slice(start, end));
      end = start;
    }
    return result.finish();
  }

  @Builtin(
      name = "replace",
      usage = "replace(text, old, new)",
      help = "The text with each occurrence of one part replaced by another.",
      example = "replace('a-b-c', '-', '+')",
      result = "a+b+c")
  public static Text replace(ResultBuffer result, Text text, Text old, Text replacement) {
    if (old.length() == 0) {
      return Text.of(text.toString().replace("", replacement.toString()));
    }
    ByteSink out = result.begin();
    int done = 0;
    for (int at; (at = TextSearch.indexOf(text, old, done)) >= 0; done = at + old.length()) {
      out.writeBytes(text.slice(done, at));
      out.writeBytes(replacement);
    }
    out.writeBytes(text.slice(done, text.length()));
    return result.finish();
  }

  @Builtin(
      name = "translate",
      usage = "translate(text, from, to)",
      help =
          "The text with each character of `from` replaced by the one at the same place in `to`, or removed if there is none.",
      example = "translate('a-b.c', '-.', '+')",
      result = "a+bc")
  public static Text translate(ResultBuffer result, Text text, Text from, Text to) {
    ByteSink out = result.begin();
    for (int at = 0; at < text.length(); ) {
      Text character = text.slice(at, Characters.advance(text, at + 1, 0));
      int found = TextSearch.indexOf(from, character, 0);
      if (found < 0) {
        out.writeBytes(character);
      } else {
        int start = Characters.advance(to, 0, Characters.count(from.slice(0, found)));
        out.writeBytes(to.slice(start, Characters.advance(to, start, 1)));
      }
      at += character.length();
    }
    return result.finish();
  }

  @Builtin(
      name = "chr",
      usage = "chr(code)",
      help = "The character whose code is the number modulo 256, or nothing for a negative number.",
      example = "chr(66)",
      result = "B")
  public static Text chr(long code) {
    return code < 0 ? new Text() : Text.of(Character.toString((int) (code % 256)));
  }

  @Overload
  public static Text chr(double code) {
    return code < 0 ? new Text() : chr((long) (code % 256));
  }

  /** The result has the type of a CHAR or VARCHAR argument. */
  public static final class SameTextType implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType type = arguments.get(0).type();
      return TypeFamilies.isText(type)
          ? new Signature(inferred.name(), inferred.parameterTypes(), type)
          : inferred;
    }
  }
}
