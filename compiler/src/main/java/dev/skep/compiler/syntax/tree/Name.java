package dev.skep.compiler.syntax.tree;

/**
 * An identifier.
 *
 * @param text in lower case, without its quotes
 */
public record Name(Position position, String text) {
  @Override
  public String toString() {
    return text;
  }
}
