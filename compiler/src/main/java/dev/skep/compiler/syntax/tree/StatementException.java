package dev.skep.compiler.syntax.tree;

import dev.skep.udfs.SkepException;

/** A mistake at one place in a statement, which is shown with its source line and a caret. */
public final class StatementException extends SkepException {
  private static final long serialVersionUID = 1L;

  private final transient Position position;

  public StatementException(Position position, String message) {
    super(message);
    this.position = position;
  }

  public Position position() {
    return position;
  }
}
