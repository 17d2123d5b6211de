package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.compiler.plan.Distribute;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Sink;
import dev.skep.compiler.syntax.StatementParser;
import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.catalog.Bucketing;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Constraint;
import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Case;
import dev.skep.runtime.expression.Cast;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.runtime.expression.SortKey;
import dev.skep.udfs.Suggestions;
import dev.skep.udfs.type.Coercions;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits a query's rows to the table that they go into: its columns, constraints and buckets. */
final class TargetTable {
  private final Table table;
  private final List<String> staticValues;
  private final Position position;
  private final Context context;

  /** The columns that rows supply: those in the files, then the dynamic partition columns. */
  private final List<ColumnDefinition> supplied;

  private final List<ColumnDefinition> dynamic;
  private final Map<String, Expression> defaults = new HashMap<>();

  /** Prepares a write, whose mistakes are reported at {@code position}. */
  TargetTable(Table table, List<String> staticValues, Position position, Context context) {
    this.table = table;
    this.staticValues = staticValues;
    this.position = position;
    this.context = context;
    this.dynamic =
        table.partitionColumns().subList(staticValues.size(), table.partitionColumns().size());
    this.supplied = Stream.concat(table.storage().columns().stream(), dynamic.stream()).toList();
  }

  /**
   * The columns that {@code count} values of a row go to, given the insert's column list, if any.
   */
  List<ColumnDefinition> columnsFor(List<Name> listed, int count) {
    Set<ColumnDefinition> columns = new LinkedHashSet<>(listed.isEmpty() ? supplied : List.of());
    Map<String, ColumnDefinition> byName = new HashMap<>();
    supplied.forEach(column -> byName.put(column.name(), column));
    for (Name name : listed) {
      ColumnDefinition column = byName.get(name.text());
      if (column == null || !columns.add(column)) {
        throw new StatementException(
            name.position(),
            column == null
                ? table.name()
                    + " has no column "
                    + name
                    + " to insert into"
                    + Suggestions.hint(name.text(), byName.keySet())
                : "The column " + name + " is named twice");
      }
    }
    if (count > columns.size()) {
      columns.addAll(dynamic);
    }
    if (count != columns.size()) {
      throw new StatementException(
          position,
          "The insert into %s needs %s%s, but its query gives %d"
              .formatted(
                  table.name(),
                  Mistakes.count(columns.size(), "column"),
                  dynamic.isEmpty()
                      ? ""
                      : ", counting the partition columns that have no value in a PARTITION clause",
                  count));
    }
    return List.copyOf(columns);
  }

  Expression convert(Expression value, ColumnDefinition column, Position written) {
    if (!Coercions.isExplicit(value.type(), column.type())) {
      throw new StatementException(
          written,
          "Cannot insert a value of type %s into the column %s, which is %s"
              .formatted(value.type(), column.name(), column.type()));
    }
    return context.calls().convert(value, column.type());
  }

  /** What a column gets when a row gives it nothing. */
  Expression defaultValue(ColumnDefinition column) {
    return defaults.computeIfAbsent(
        column.name(),
        name ->
            enabled(Constraint.Kind.DEFAULT)
                .filter(constraint -> constraint.columns().contains(name))
                .findFirst()
                .map(
                    constraint ->
                        convert(
                            detail(constraint, clauseOver(Rows.ONE_EMPTY_ROW)), column, position))
                .orElse(Literal.nullOf(column.type())));
  }

  /**
   * The sink that writes each of the plan's {@code values} to the column at its place in {@code
   * given}.
   */
  Sink write(Plan plan, List<Column> values, List<ColumnDefinition> given, Destination.Mode mode) {
    Map<String, Expression> byName = new HashMap<>();
    for (int i = 0; i < given.size(); i++) {
      byName.put(given.get(i).name(), convert(values.get(i), given.get(i), position));
    }
    for (int i = 0; i < staticValues.size(); i++) {
      byName.put(table.partitionColumns().get(i).name(), staticValue(i));
    }
    List<ColumnDefinition> all = table.allColumns();
    PlanBuilder builder = new PlanBuilder(plan, context.columns());
    List<Column> row =
        builder.compute(
            all.stream()
                .map(column -> byName.computeIfAbsent(column.name(), name -> defaultValue(column)))
                .toList());
    List<Field> fields =
        IntStream.range(0, all.size())
            .mapToObj(i -> new Field(table.name().table(), all.get(i).name(), row.get(i)))
            .toList();
    Clause clause = clauseOver(new Rows(builder.plan(), fields));
    enforceConstraints(clause);
    Column bucket = table.bucketing() == null ? null : distribute(table.bucketing(), clause);
    return new Sink(
        clause.builder().plan(),
        row.subList(0, table.storage().columns().size()),
        row.subList(row.size() - dynamic.size(), row.size()),
        bucket,
        new Destination.IntoTable(table, staticValues, mode));
  }

  private Expression staticValue(int index) {
    String text = staticValues.get(index);
    return context
        .calls()
        .convert(
            text.equals(Partition.DEFAULT_VALUE) ? Literals.NULL : Literals.of(text),
            table.partitionColumns().get(index).type());
  }

  private void enforceConstraints(Clause row) {
    List<Expression> violations = new ArrayList<>();
    List<Expression> failures = new ArrayList<>();
    for (String name :
        enabled(Constraint.Kind.NOT_NULL)
            .flatMap(constraint -> constraint.columns().stream())
            .toList()) {
      violations.add(new IsNull(column(name, row)));
      failures.add(
          failure("A row has NULL for the NOT NULL column " + name + " of " + table.name()));
    }
    for (Constraint check : enabled(Constraint.Kind.CHECK).toList()) {
      violations.add(new Not(context.calls().condition(detail(check, row))));
      failures.add(
          failure("A row breaks the CHECK constraint (" + check.detail() + ") of " + table.name()));
    }
    if (!violations.isEmpty()) {
      row.builder().filter(new Case(violations, failures, Literal.TRUE));
    }
  }

  private Expression failure(String message) {
    return new Cast(context.calls().call("$fail", Literals.of(message)), PrimitiveType.BOOLEAN);
  }

  /** Brings each bucket's rows together in their declared order, and gives the bucket's column. */
  private Column distribute(Bucketing bucketing, Clause row) {
    List<Column> keys = bucketing.columns().stream().map(name -> column(name, row)).toList();
    List<Column> bucket =
        row.builder().compute(List.of(Buckets.number(table, bucketing.buckets(), keys, context)));
    List<SortKey> order =
        bucketing.sortedBy().stream()
            .map(key -> new SortKey(column(key.name(), row), key.descending(), !key.descending()))
            .toList();
    row.builder().add(plan -> new Distribute(plan, bucket, order));
    return bucket.get(0);
  }

  private static Column column(String name, Clause row) {
    return row.scope().find(null, name).get(0).column();
  }

  private Stream<Constraint> enabled(Constraint.Kind kind) {
    return table.constraints().stream()
        .filter(constraint -> constraint.enabled() && constraint.kind() == kind);
  }

  private Clause clauseOver(Rows rows) {
    return Clause.over("a constraint", rows, Surroundings.of(context));
  }

  private Expression detail(Constraint constraint, Clause clause) {
    return Mistakes.inDefinition(
        position,
        "constraint " + constraint.name(),
        () -> clause.value(StatementParser.parseExpression(constraint.detail())));
  }
}
