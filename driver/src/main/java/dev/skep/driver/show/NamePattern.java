package dev.skep.driver.show;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pattern of a SHOW statement, in any letter case. Hive's versions differ, so all their forms
 * are taken: {@code %} or {@code *} for any text, {@code _} or a dot for one character, and {@code
 * |} between alternatives. A backslash makes the next character plain.
 */
final class NamePattern {
  private NamePattern() {}

  /** The names that match; all, if there is no pattern. */
  static List<String> filter(List<String> names, @Nullable String pattern) {
    if (pattern == null) {
      return names;
    }
    List<String> alternatives =
        Stream.of(pattern.toLowerCase(Locale.ROOT).split("\\|")).map(String::strip).toList();
    return names.stream()
        .filter(name -> alternatives.stream().anyMatch(each -> matches(name, each)))
        .toList();
  }

  /** Follows all the ways of matching at once, so that no pattern takes long. */
  private static boolean matches(String name, String pattern) {
    BitSet reached = new BitSet();
    reached.set(0);
    for (int at = 0; at < pattern.length() && !reached.isEmpty(); at++) {
      char wanted = pattern.charAt(at);
      if (wanted == '%' || wanted == '*') {
        reached.set(reached.nextSetBit(0), name.length() + 1);
      } else if (wanted == '\\' && at + 1 < pattern.length()) {
        char plain = pattern.charAt(++at);
        reached = step(reached, name, found -> found == plain);
      } else {
        reached = step(reached, name, found -> wanted == '_' || wanted == '.' || found == wanted);
      }
    }
    return reached.get(name.length());
  }

  private static BitSet step(BitSet reached, String name, IntPredicate fits) {
    BitSet next = new BitSet();
    reached.stream()
        .filter(index -> index < name.length() && fits.test(name.charAt(index)))
        .forEach(index -> next.set(index + 1));
    return next;
  }
}
