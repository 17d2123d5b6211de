package dev.skep.runtime.format.csv;

import java.util.function.Consumer;

/**
 * Cuts a line as OpenCSVSerde does. No RFC 4180 parser can stand in: Hive's answers for stray
 * quotes and escapes are its own, and tables depend on them.
 */
record OpenCsvSplitter(char separator, char quote, char escape) {
  /** Gives each field in turn, and tells whether the line's quotes were all closed. */
  boolean split(String line, Consumer<String> fields) {
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    boolean begun = false;
    int at = 0;
    while (at < line.length()) {
      char current = line.charAt(at++);
      int next = at < line.length() ? line.charAt(at) : -1;
      if (current == escape) {
        if (next == quote || next == escape || next == separator) {
          field.append(line.charAt(at++));
        }
        begun = true;
      } else if (current == quote) {
        if (next == quote && (quoted || begun)) {
          field.append(line.charAt(at++));
        } else {
          quoted = !quoted;
          keepIfStray(line, at - 1, field);
        }
        begun = !begun;
      } else if (current == separator && !quoted) {
        fields.accept(field.toString());
        field.setLength(0);
        begun = false;
      } else {
        field.append(current);
        begun = true;
      }
    }
    fields.accept(field.toString());
    return !quoted;
  }

  /** A quote that touches no separator stays in the value, unless only spaces came before it. */
  private void keepIfStray(String line, int at, StringBuilder field) {
    if (at < 3
        || at + 1 == line.length()
        || line.charAt(at - 1) == separator
        || line.charAt(at + 1) == separator) {
      return;
    }
    if (!field.isEmpty() && field.chars().allMatch(Character::isWhitespace)) {
      field.setLength(0);
    } else {
      field.append(quote);
    }
  }
}
