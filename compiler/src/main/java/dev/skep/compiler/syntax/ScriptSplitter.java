package dev.skep.compiler.syntax;

import java.util.List;

/** Cuts a script into statements, before variables are replaced in them. */
public final class ScriptSplitter {
  private ScriptSplitter() {}

  /**
   * One statement of a script.
   *
   * @param text from its first word to before its semicolon, with each {@code \;} made {@code ;}
   * @param line the line of the script on which it starts, counted from one
   * @param command whether it is one of the session's own commands and not HiveQL: {@code set},
   *     {@code reset}, {@code source}, {@code dfs}, {@code !}, {@code add}, {@code list}, {@code
   *     delete jar|file|archive}, {@code quit} or {@code exit}
   */
  public record Piece(String text, int line, boolean command) {}

  /** The script's statements. The last needs no semicolon; empty ones are left out. */
  public static List<Piece> split(String script) {
    throw new UnsupportedOperationException();
  }

  /** Whether nothing but spaces and comments follows the last semicolon, so a prompt can run it. */
  public static boolean isComplete(String script) {
    throw new UnsupportedOperationException();
  }
}
