package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.Statement;
import dev.skep.compiler.syntax.tree.StatementException;

/** Turns text into syntax trees. A mistake is a {@link StatementException}. */
public final class StatementParser {
  private StatementParser() {}

  /** Parses one statement, which has no closing semicolon. */
  public static Statement parse(String text) {
    throw new UnsupportedOperationException();
  }

  /** Parses a query alone, such as a view's. */
  public static Query parseQuery(String text) {
    throw new UnsupportedOperationException();
  }

  /** Parses an expression alone, such as a constraint's. */
  public static Expr parseExpression(String text) {
    throw new UnsupportedOperationException();
  }
}
