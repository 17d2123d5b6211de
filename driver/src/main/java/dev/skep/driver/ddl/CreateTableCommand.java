package dev.skep.driver.ddl;

import dev.skep.compiler.syntax.tree.CreateTable;
import dev.skep.driver.session.StatementContext;

/** CREATE TABLE, but for the kind that has a query. */
public final class CreateTableCommand {
  private CreateTableCommand() {}

  public static void run(CreateTable statement, StatementContext context) {
    if (!TableDefinitions.isSatisfied(statement, context)) {
      context.transaction().createTable(TableDefinitions.define(statement, context));
    }
  }
}
