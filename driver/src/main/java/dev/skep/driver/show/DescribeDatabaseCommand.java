package dev.skep.driver.show;

import dev.skep.compiler.syntax.tree.Describe;
import dev.skep.driver.ddl.Lookups;
import dev.skep.driver.session.StatementContext;
import dev.skep.runtime.catalog.Database;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** DESCRIBE DATABASE. */
final class DescribeDatabaseCommand {
  private DescribeDatabaseCommand() {}

  static void run(Describe.OfDatabase statement, StatementContext context) {
    Database database = Lookups.database(statement.database(), context);
    Map<String, String> cells = new LinkedHashMap<>();
    cells.put("db_name", database.name());
    cells.put("comment", Objects.requireNonNullElse(database.comment(), ""));
    cells.put("location", database.location());
    cells.put("managedLocation", "");
    cells.put("owner_name", database.owner());
    cells.put("owner_type", "USER");
    cells.put("connector_name", "");
    cells.put("remote_dbname", "");
    if (statement.extended()) {
      cells.put(
          "parameters", database.properties().isEmpty() ? "" : database.properties().toString());
    }
    new Sheet(context.output(), cells.keySet().toArray(String[]::new))
        .text(String.join("\t", cells.values()));
  }
}
