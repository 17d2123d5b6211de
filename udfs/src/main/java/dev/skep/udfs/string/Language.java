package dev.skep.udfs.string;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.value.Text;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.language.Soundex;
import org.jspecify.annotations.Nullable;

/** Functions that know something of natural language. */
public final class Language {
  private Language() {}

  @Builtin(
      name = "sentences",
      usage = "sentences(text[, language[, country]])",
      help =
          "The text's sentences, each as an array of its words. The language is English unless it is named.",
      example = "sentences('Bees hum. Do wasps?')",
      result = "[[\"Bees\",\"hum\"],[\"Do\",\"wasps\"]]")
  public static List<List<Text>> sentences(
      Text text, @Nullable Text language, @Nullable Text country) {
    Locale locale =
        language == null
            ? Locale.US
            : new Locale(language.toString(), country == null ? "" : country.toString());
    BreakIterator words = BreakIterator.getWordInstance(locale);
    List<List<Text>> sentences = new ArrayList<>();
    for (String sentence : pieces(BreakIterator.getSentenceInstance(locale), text.toString())) {
      sentences.add(
          pieces(words, sentence).stream()
              .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
              .map(Text::of)
              .toList());
    }
    return sentences;
  }

  @Overload
  public static List<List<Text>> sentences(Text text, @Nullable Text language) {
    return sentences(text, language, null);
  }

  @Overload
  public static List<List<Text>> sentences(Text text) {
    return sentences(text, null, null);
  }

  private static List<String> pieces(BreakIterator breaks, String text) {
    List<String> pieces = new ArrayList<>();
    breaks.setText(text);
    for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
      pieces.add(text.substring(start, breaks.current()));
    }
    return pieces;
  }

  @Builtin(
      name = "soundex",
      usage = "soundex(text)",
      help =
          "The code that English names of like sound share, or NULL if the text has letters beyond A to Z.",
      example = "soundex('Robert')",
      result = "R163")
  public static @Nullable Text soundex(Text text) {
    try {
      return Text.of(Soundex.US_ENGLISH.soundex(text.toString()));
    } catch (IllegalArgumentException e) {
      return null;
    }
  }
}
