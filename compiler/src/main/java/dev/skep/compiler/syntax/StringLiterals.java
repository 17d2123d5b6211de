package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.tree.StatementException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import org.antlr.v4.runtime.Token;

/** Hive's escapes in string literals, read and written. */
public final class StringLiterals {
  private StringLiterals() {}

  /** The value as a literal that reads back as it. */
  public static String quote(String value) {
    return "'" + escape(value).replace("'", "\\'") + "'";
  }

  /** The value with backslashes doubled and control characters spelt out. */
  public static String escape(String value) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char next = value.charAt(i);
      switch (next) {
        case '\\' -> escaped.append("\\\\");
        case '\n' -> escaped.append("\\n");
        case '\r' -> escaped.append("\\r");
        case '\t' -> escaped.append("\\t");
        default -> escaped.append(next < ' ' ? String.format("\\u%04X", (int) next) : next);
      }
    }
    return escaped.toString();
  }

  /** The value of a literal that is given with its quotes. */
  static String unquote(String literal) {
    String body = literal.substring(1, literal.length() - 1);
    StringBuilder value = new StringBuilder(body.length());
    int at = 0;
    while (at < body.length()) {
      char next = body.charAt(at++);
      if (next == '\\') {
        at = appendEscape(body, at, value);
      } else {
        value.append(next);
      }
    }
    return value.toString();
  }

  /** Reads what follows a backslash, and returns where it ends. */
  private static int appendEscape(String body, int at, StringBuilder value) {
    char first = body.charAt(at);
    if (first == 'u' && hasDigits(body, at + 1, 4, 16)) {
      value.append((char) Integer.parseInt(body, at + 1, at + 5, 16));
      return at + 5;
    }
    // Octal escapes reach only as far as ASCII does.
    if (first <= '1' && hasDigits(body, at, 3, 8)) {
      value.append((char) Integer.parseInt(body, at, at + 3, 8));
      return at + 3;
    }
    switch (first) {
      case '0' -> value.append('\0');
      case 'b' -> value.append('\b');
      case 'n' -> value.append('\n');
      case 'r' -> value.append('\r');
      case 't' -> value.append('\t');
      case 'Z' -> value.append('\u001A');
      // These keep their backslash, for LIKE to see.
      case '%', '_' -> value.append('\\').append(first);
      default -> value.append(first);
    }
    return at + 1;
  }

  private static boolean hasDigits(String body, int start, int count, int radix) {
    return start + count <= body.length()
        && body.substring(start, start + count)
            .chars()
            .allMatch(c -> Character.digit(c, radix) >= 0);
  }

  /** The value of a literal such as {@code _UTF-8 0xC3A9}. */
  static String decode(Token literal) {
    String[] parts = literal.getText().split("\\s+", 2);
    String charsetName = parts[0].substring(1);
    try {
      Charset charset = Charset.forName(charsetName);
      return parts[1].startsWith("'")
          ? unquote(parts[1])
          : new String(HexFormat.of().parseHex(parts[1].substring(2)), charset);
    } catch (IllegalArgumentException e) {
      throw new StatementException(
          Terminals.position(literal),
          "Cannot read this literal as "
              + charsetName
              + ": it needs a known character set, such as"
              + " _UTF-8, and two hexadecimal digits for each byte");
    }
  }
}
