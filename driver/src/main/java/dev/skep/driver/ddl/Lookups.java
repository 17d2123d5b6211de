package dev.skep.driver.ddl;

import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.compiler.syntax.tree.TableReference;
import dev.skep.driver.session.StatementContext;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Database;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.catalog.TableName;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import java.util.List;
import java.util.function.Supplier;

/** Finds what a statement names. A name that is not there is refused with the nearest one. */
public final class Lookups {
  private Lookups() {}

  public static Database database(Name name, StatementContext context) {
    return at(name.position(), () -> context.transaction().requireDatabase(name.text()));
  }

  public static Table table(TableReference reference, StatementContext context) {
    TableName name = reference.resolve(context.database());
    return at(reference.position(), () -> context.transaction().requireTable(name));
  }

  /**
   * The place of a column among these.
   *
   * @param noun what the message calls it, such as "partition column"
   */
  public static int column(Name name, List<ColumnDefinition> columns, String noun, Object owner) {
    List<String> names = names(columns);
    int index = names.indexOf(name.text());
    if (index < 0) {
      throw new StatementException(
          name.position(),
          owner + " has no " + noun + " " + name + Suggestions.hint(name.text(), names));
    }
    return index;
  }

  public static List<String> names(List<ColumnDefinition> columns) {
    return columns.stream().map(ColumnDefinition::name).toList();
  }

  /** Deals with a DROP of what is not there, which Hive lets pass unless a setting says not to. */
  static void nothingToDrop(
      Position position, String absence, boolean ifExists, StatementContext context) {
    if (ifExists) {
      return;
    }
    if (!context.environment().flag("hive.exec.drop.ignorenonexistent", true)) {
      throw new StatementException(position, absence);
    }
    context.output().notice("Nothing was dropped. " + absence);
  }

  private static <T> T at(Position position, Supplier<T> lookup) {
    try {
      return lookup.get();
    } catch (SkepException e) {
      throw new StatementException(position, String.valueOf(e.getMessage()));
    }
  }
}
