package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.TableName;
import org.jspecify.annotations.Nullable;

/**
 * A table's name as it was written, in lower case.
 *
 * @param database null if the name is not qualified
 */
public record TableReference(Position position, @Nullable String database, String table) {
  public TableName resolve(String currentDatabase) {
    return new TableName(database == null ? currentDatabase : database, table);
  }

  @Override
  public String toString() {
    return database == null ? table : database + "." + table;
  }
}
