package dev.skep.driver;

import dev.skep.compiler.syntax.tree.Ddl;
import dev.skep.compiler.syntax.tree.Statement;
import dev.skep.driver.query.ExplainCommand;
import dev.skep.driver.query.QueryCommand;
import dev.skep.driver.session.StatementContext;
import java.io.IOException;

/** Hands each kind of statement to its command, whose classes are loaded only then. */
final class Dispatcher {
  private Dispatcher() {}

  static void run(Statement statement, StatementContext context) throws IOException {
    if (statement instanceof Ddl.NoChange) {
      return;
    } else if (QueryCommand.handles(statement)) {
      QueryCommand.run(statement, context);
    } else if (statement instanceof Statement.Explain explain) {
      ExplainCommand.run(explain, context);
    } else {
      throw new UnsupportedOperationException(statement.getClass().getSimpleName());
    }
  }
}
