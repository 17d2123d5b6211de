package dev.skep.runtime.format.field;

import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.Words;
import java.util.Arrays;

/**
 * How values are spelled in the fields of a line.
 *
 * @param separators by depth: between fields, between the items of a collection, and so on
 * @param escape the byte that takes the meaning from the next, or {@link #NO_ESCAPE}
 * @param escapesTabs whether an escaped {@code t} is a tab, as {@code n} and {@code r} are line
 *     ends
 */
public record FieldSyntax(Text nullText, Text separators, int escape, boolean escapesTabs) {
  /** Equal to no byte. */
  public static final int NO_ESCAPE = Integer.MAX_VALUE;

  public FieldSyntax withFieldSeparator(byte separator) {
    byte[] changed = separators.toByteArray();
    changed[0] = separator;
    return new FieldSyntax(nullText, Text.of(changed), escape, escapesTabs);
  }

  public boolean isEscaped() {
    return escape != NO_ESCAPE;
  }

  public byte separator(int depth) {
    return separators.byteAt(depth);
  }

  public boolean isNull(byte[] bytes, int start, int end) {
    return end - start == nullText.length()
        && Words.equal(bytes, start, nullText.bytes(), nullText.offset(), end - start);
  }

  /** Where the next separator of this depth stands that is not escaped, or else {@code end}. */
  public int find(int depth, byte[] bytes, int start, int end) {
    byte separator = separator(depth);
    int at = start;
    while (at < end && bytes[at] != separator) {
      at += bytes[at] == escape ? 2 : 1;
    }
    return Math.min(at, end);
  }

  /** What follows the escape byte to stand for this byte. */
  public byte escaped(byte value) {
    return switch (value) {
      case '\n' -> 'n';
      case '\r' -> 'r';
      case '\t' -> escapesTabs ? (byte) 't' : value;
      default -> value;
    };
  }

  /** The field without its escapes. It is a view of the same bytes if there are none. */
  Text unescape(byte[] bytes, int start, int end) {
    int at = isEscaped() ? start : end;
    while (at < end && bytes[at] != escape) {
      at++;
    }
    if (at == end) {
      return new Text(bytes, start, end - start);
    }
    byte[] plain = Arrays.copyOfRange(bytes, start, end);
    int length = at - start;
    while (at < end) {
      byte next = bytes[at++];
      plain[length++] = next == escape && at < end ? unescaped(bytes[at++]) : next;
    }
    return new Text(plain, 0, length);
  }

  private byte unescaped(byte value) {
    return switch (value) {
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> escapesTabs ? (byte) '\t' : value;
      default -> value;
    };
  }
}
