package dev.skep.udfs.pattern;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;

/** What {@code regexp_replace} puts for a match: text, in which {@code $1} is the first group. */
record Replacement(Text source) {
  /**
   * Writes the replacement for the current match, unless it names a group by more than one digit or
   * is malformed, which are left to the JDK.
   */
  boolean write(Search match, int groupCount, ByteSink out) {
    int at = 0;
    while (at < source.length()) {
      byte next = source.byteAt(at++);
      if (next == '$') {
        int group = digitAt(at++);
        if (group < 0 || group > groupCount || digitAt(at) >= 0) {
          return false;
        }
        if (match.start(group) >= 0) {
          out.writeBytes(match.slice(match.start(group), match.end(group)));
        }
      } else if (next != '\\') {
        out.writeByte(next);
      } else if (at < source.length()) {
        out.writeByte(source.byteAt(at++));
      } else {
        return false;
      }
    }
    return true;
  }

  private int digitAt(int at) {
    return at < source.length() ? Character.digit(source.byteAt(at), 10) : -1;
  }
}
