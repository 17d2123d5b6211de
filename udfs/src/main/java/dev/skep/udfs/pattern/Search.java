package dev.skep.udfs.pattern;

import dev.skep.udfs.value.Text;
import java.util.regex.Matcher;

/** Finds the matches of a regular expression in one text after another. */
interface Search {
  void reset(Text text);

  /** Moves to the next match, as {@link Matcher#find()} does. */
  boolean find();

  /** Where a group of the match starts, in this search's own units, or -1 if it took no part. */
  int start(int group);

  int end(int group);

  /** The length of the text, in the same units. */
  int length();

  Text slice(int start, int end);
}
