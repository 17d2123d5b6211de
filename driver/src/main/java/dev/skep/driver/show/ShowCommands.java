package dev.skep.driver.show;

import dev.skep.compiler.syntax.tree.Describe;
import dev.skep.compiler.syntax.tree.Show;
import dev.skep.driver.session.StatementContext;

/** Hands each SHOW and DESCRIBE to its command. */
public final class ShowCommands {
  private ShowCommands() {}

  public static void run(Show statement, StatementContext context) {
    Listings listings = new Listings(context);
    if (statement instanceof Show.Databases databases) {
      listings.databases(databases);
    } else if (statement instanceof Show.Tables tables) {
      listings.tables(tables);
    } else if (statement instanceof Show.Columns columns) {
      listings.columns(columns);
    } else if (statement instanceof Show.Properties properties) {
      listings.properties(properties);
    } else if (statement instanceof Show.Functions functions) {
      listings.functions(functions);
    } else if (statement instanceof Show.Partitions partitions) {
      new ShowPartitionsCommand(partitions, context).run();
    } else if (statement instanceof Show.TableStatus status) {
      new ShowTableStatusCommand(context).run(status);
    } else if (statement instanceof Show.TableDefinition table) {
      new ShowCreateCommand(context).table(table.table());
    } else if (statement instanceof Show.DatabaseDefinition database) {
      new ShowCreateCommand(context).database(database.database());
    }
  }

  public static void run(Describe statement, StatementContext context) {
    if (statement instanceof Describe.OfTable table) {
      new DescribeTableCommand(table, context).run();
    } else if (statement instanceof Describe.OfDatabase database) {
      DescribeDatabaseCommand.run(database, context);
    } else if (statement instanceof Describe.OfFunction function) {
      DescribeFunctionCommand.run(function, context);
    }
  }
}
