package dev.skep.udfs.datetime;

import dev.skep.udfs.SkepException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A SQL:2016 datetime pattern, cut into its parts.
 *
 * @param exact whether it holds FX, so that text must match to the character
 */
record SqlPattern(String source, List<Part> parts, boolean exact) {
  static final String SEPARATORS = "-./,';: ";

  private static final int MAX_LENGTH = 100;

  /** Longer spellings come before those that they start with. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<separators>[-./,';: ]+)|\"(?<quoted>(?:\\\\\"|[^\"])*)\"|(?<exact>FX)|(?<unpadded>FM)?"
              + "(?:(?<meridiem>[AP](?:M|\\.M\\.))|FF(?<digits>[1-9])|(?<element>Y{1,4}|RRRR|RR|IW|ID|IY{0,3}"
              + "|Q|MM|MONTH|MON|MI|WW?|DAY|DY|D{1,3}|HH24|HH12|HH|SSSSS|SS|FF|TZ[HM]))|(?<delimiter>[TZ])",
          Pattern.CASE_INSENSITIVE);

  /** One piece of a pattern. */
  sealed interface Part {}

  /** A run of punctuation, which any other run matches unless the pattern is exact. */
  record Separators(String text) implements Part {}

  /** Quoted text, or the T or Z of ISO 8601. */
  record Fixed(String text) implements Part {}

  /**
   * A field of the time.
   *
   * @param spelling as written, which decides the letter case of names
   * @param padded false after FM
   */
  record Slot(SqlElement element, String spelling, int width, boolean padded) implements Part {}

  static SqlPattern of(String source) {
    if (source.isEmpty() || source.length() > MAX_LENGTH) {
      throw invalid(source, "it must have 1 to " + MAX_LENGTH + " characters");
    }
    List<Part> parts = new ArrayList<>();
    boolean exact = false;
    Matcher token = TOKEN.matcher(source);
    for (int at = 0; at < source.length(); at = token.end()) {
      if (!token.region(at, source.length()).lookingAt()) {
        throw invalid(source, "no element starts at '" + source.substring(at) + "'");
      }
      if (token.group("exact") == null) {
        parts.add(part(token));
      } else {
        exact = true;
      }
    }
    return new SqlPattern(source, parts, exact);
  }

  private static Part part(Matcher token) {
    if (token.group("separators") != null) {
      return new Separators(token.group());
    }
    if (token.group("quoted") != null) {
      return new Fixed(token.group("quoted").replace("\\\"", "\""));
    }
    if (token.group("delimiter") != null) {
      return new Fixed(token.group().toUpperCase(Locale.ROOT));
    }
    boolean padded = token.group("unpadded") == null;
    String spelling = token.group().substring(padded ? 0 : 2);
    if (token.group("meridiem") != null) {
      return new Slot(SqlElement.AM, spelling, spelling.length(), padded);
    }
    if (token.group("digits") != null) {
      return new Slot(SqlElement.FF, spelling, Integer.parseInt(token.group("digits")), padded);
    }
    SqlElement element = SqlElement.valueOf(spelling.toUpperCase(Locale.ROOT));
    return new Slot(element, spelling, element.width, padded);
  }

  List<SqlElement> elements() {
    return parts.stream()
        .filter(Slot.class::isInstance)
        .map(part -> ((Slot) part).element())
        .toList();
  }

  static SkepException invalid(String source, String reason) {
    return new SkepException("The FORMAT pattern '" + source + "' is not valid: " + reason);
  }
}
