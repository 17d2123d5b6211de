package dev.skep.runtime.commit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives out the names in one directory, with Hive's {@code _copy_N} on a clash. */
final class FreeNames {
  private final Set<String> used;
  private final Map<String, Integer> copies = new HashMap<>();

  FreeNames(Set<String> used) {
    this.used = new HashSet<>(used);
  }

  String claim(String wanted) {
    String name = wanted;
    while (!used.add(name)) {
      name = copy(wanted, copies.merge(wanted, 1, Integer::sum));
    }
    return name;
  }

  /** The name of a copy. It keeps the extension, by which a file's compression is known. */
  static String copy(String name, int number) {
    int dot = name.lastIndexOf('.');
    int end = dot > 0 ? dot : name.length();
    return name.substring(0, end) + "_copy_" + number + name.substring(end);
  }
}
