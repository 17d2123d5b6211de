package dev.skep.udfs.pattern;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs any regular expression through the JDK. ASCII text is not decoded for it. */
final class GeneralSearch implements Search {
  private final Matcher matcher;
  private CharSequence characters = "";

  GeneralSearch(Pattern pattern) {
    matcher = pattern.matcher("");
  }

  @Override
  public void reset(Text text) {
    characters = Characters.isAscii(text) ? new AsciiView(text) : text.toString();
    matcher.reset(characters);
  }

  @Override
  public boolean find() {
    try {
      return matcher.find();
    } catch (StackOverflowError e) {
      throw new SkepException(
          "The regular expression '"
              + matcher.pattern()
              + "' repeats a group too often for a text of "
              + length()
              + " characters; repeat a class such as [ab]* in place of (a|b)*",
          e);
    }
  }

  @Override
  public int start(int group) {
    return matcher.start(group);
  }

  @Override
  public int end(int group) {
    return matcher.end(group);
  }

  @Override
  public int length() {
    return characters.length();
  }

  @Override
  public Text slice(int start, int end) {
    return characters instanceof AsciiView ascii
        ? ascii.text().slice(start, end)
        : Text.of(characters.subSequence(start, end).toString());
  }

  private record AsciiView(Text text) implements CharSequence {
    @Override
    public int length() {
      return text.length();
    }

    @Override
    public char charAt(int index) {
      return (char) text.byteAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return new AsciiView(text.slice(start, end));
    }

    @Override
    public String toString() {
      return text.toString();
    }
  }
}
