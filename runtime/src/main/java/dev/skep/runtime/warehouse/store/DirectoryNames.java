package dev.skep.runtime.warehouse.store;

/** The names of the files and directories of databases and tables, which Hive gives them too. */
public final class DirectoryNames {
  private DirectoryNames() {}

  /** Writes each character but letters, digits and {@code _} as its number between dashes. */
  public static String encode(String name) {
    StringBuilder encoded = new StringBuilder();
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (Character.isLetterOrDigit(c) || c == '_') {
        encoded.append(c);
      } else {
        encoded.append('-').append((int) c).append('-');
      }
    }
    return encoded.toString();
  }

  static String decode(String encoded) {
    StringBuilder name = new StringBuilder();
    String[] parts = encoded.split("-", -1);
    for (int i = 0; i < parts.length; i++) {
      name.append(i % 2 == 0 ? parts[i] : Character.toString(Integer.parseInt(parts[i])));
    }
    return name.toString();
  }
}
