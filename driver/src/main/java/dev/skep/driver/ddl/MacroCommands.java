package dev.skep.driver.ddl;

import dev.skep.compiler.analysis.Macro;
import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.syntax.tree.Ddl;
import dev.skep.driver.session.StatementContext;
import dev.skep.udfs.Suggestions;

/** CREATE and DROP TEMPORARY MACRO. */
final class MacroCommands {
  private MacroCommands() {}

  static void create(Ddl.CreateMacro statement, StatementContext context) {
    TableRules.requireDistinct(statement.parameters(), "parameter");
    Macro macro = new Macro(statement.name().text(), statement.parameters(), statement.body());
    context.analyzer(new ColumnAllocator()).check(macro);
    context.macros().put(macro.name(), macro);
  }

  static void drop(Ddl.DropMacro statement, StatementContext context) {
    String name = statement.name().text();
    if (context.macros().remove(name) == null) {
      Lookups.nothingToDrop(
          statement.name().position(),
          "Macro not found: " + name + Suggestions.hint(name, context.macros().keySet()),
          statement.ifExists(),
          context);
    }
  }
}
