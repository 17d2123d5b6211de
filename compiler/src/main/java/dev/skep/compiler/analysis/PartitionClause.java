package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.typing.Calls;
import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.InsertStatement;
import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.PartitionValue;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.Suggestions;
import dev.skep.udfs.cast.ValueText;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.TypeFamilies;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Analyzes the PARTITION clause of an insert. A column that is given no value is dynamic. */
final class PartitionClause {
  private final Table table;
  private final Context context;

  PartitionClause(Table table, Context context) {
    this.table = table;
    this.context = context;
  }

  /** The one spelling of a value that names its partition, so that 01 and 1 are the same INT. */
  static String text(ColumnDefinition column, Expr written, Context context) {
    Calls calls = context.calls();
    // A number for a text column keeps its spelling, as in hour=08.
    Literal given =
        written instanceof Expr.NumberLiteral number && TypeFamilies.isText(column.type())
            ? Literals.of(number.text())
            : Constants.value(written, context);
    String forNull = Partition.valueForNull(context.environment());
    if (given.value() == null || List.of("", forNull).contains(given.value().toString())) {
      return forNull;
    }
    if (given.value().toString().equals(Partition.DEFAULT_VALUE)) {
      return Partition.DEFAULT_VALUE;
    }
    Literal value =
        Mistakes.at(written.position(), () -> calls.evaluate(calls.cast(given, column.type())));
    ZoneId zone = context.environment().zone();
    if (value.value() == null) {
      throw new StatementException(
          written.position(),
          "'%s' is no value for the partition column %s, which is %s"
              .formatted(
                  ValueText.of(given.type(), given.value(), zone), column.name(), column.type()));
    }
    return ValueText.of(value.type(), value.value(), zone);
  }

  /** The values of the leading partition columns. */
  List<String> staticValues(InsertStatement.IntoTable target) {
    Map<String, PartitionValue> entries = byColumn(target.partition());
    List<String> values = new ArrayList<>();
    String firstDynamic = null;
    for (ColumnDefinition column : table.partitionColumns()) {
      PartitionValue entry = entries.get(column.name());
      if (entry == null || entry.value() == null) {
        firstDynamic = firstDynamic == null ? column.name() : firstDynamic;
      } else if (firstDynamic != null) {
        throw new StatementException(
            entry.column().position(),
            "The partition column %s cannot be static under the dynamic %s; select its value too"
                .formatted(column.name(), firstDynamic));
      } else {
        values.add(text(column, entry.value(), context));
      }
    }
    if (firstDynamic != null) {
      checkDynamic(target, firstDynamic, values.isEmpty());
    }
    return values;
  }

  private Map<String, PartitionValue> byColumn(List<PartitionValue> entries) {
    List<String> names = table.partitionColumns().stream().map(ColumnDefinition::name).toList();
    Map<String, PartitionValue> byColumn = new HashMap<>();
    for (PartitionValue entry : entries) {
      Name name = entry.column();
      if (!names.contains(name.text())) {
        throw new StatementException(
            name.position(),
            names.isEmpty()
                ? table.name() + " is not partitioned; leave out the PARTITION clause"
                : table.name()
                    + " has no partition column "
                    + name
                    + Suggestions.hint(name.text(), names));
      }
      if (byColumn.put(name.text(), entry) != null) {
        throw new StatementException(
            name.position(), "The partition column " + name + " is named twice");
      }
    }
    return byColumn;
  }

  private void checkDynamic(InsertStatement.IntoTable target, String column, boolean allDynamic) {
    Environment environment = context.environment();
    String obstacle = null;
    if (target.mode() == Destination.Mode.IF_ABSENT) {
      obstacle = "leave out IF NOT EXISTS";
    } else if (!environment.flag("hive.exec.dynamic.partition", true)) {
      obstacle = "set hive.exec.dynamic.partition=true";
    } else if (allDynamic
        && "strict"
            .equalsIgnoreCase(environment.settings().get("hive.exec.dynamic.partition.mode"))) {
      obstacle = "set hive.exec.dynamic.partition.mode=nonstrict";
    }
    if (obstacle != null) {
      throw new StatementException(
          target.position(),
          "The partition column " + column + " has no value; give it one, or " + obstacle);
    }
  }
}
