package dev.skep.compiler.analysis;

import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Sink;
import dev.skep.compiler.syntax.tree.InsertStatement;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.Relation;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Analyzes an INSERT, or several that read one FROM clause. */
final class InsertAnalyzer {
  private static final int SOURCE_ID = 0;

  private final InsertStatement statement;
  private final Context context;
  private final Map<Integer, Plan> shared = new HashMap<>();

  InsertAnalyzer(InsertStatement statement, Context context) {
    this.statement = statement;
    this.context = context;
  }

  QueryPlan analyze() {
    Surroundings surroundings =
        withSource(CommonTables.define(statement.with(), Surroundings.of(context)));
    List<Sink> sinks = new ArrayList<>();
    for (InsertStatement.Insert insert : statement.inserts()) {
      Sink sink =
          insert.target() instanceof InsertStatement.IntoTable table
              ? intoTable(table, insert.query(), surroundings)
              : intoDirectory(
                  (InsertStatement.IntoDirectory) insert.target(), insert.query(), surroundings);
      if (sinks.stream().anyMatch(earlier -> clash(earlier.destination(), sink.destination()))) {
        throw new StatementException(
            insert.target().position(),
            "The statement overwrites this target and also writes it in another INSERT");
      }
      sinks.add(sink);
    }
    return new QueryPlan(sinks, shared);
  }

  private Surroundings withSource(Surroundings surroundings) {
    Relation source = statement.source();
    if (source == null) {
      return surroundings;
    }
    if (statement.inserts().size() == 1) {
      return surroundings.reading(() -> RelationAnalyzer.analyze(source, surroundings));
    }
    Rows rows = RelationAnalyzer.analyze(source, surroundings);
    return surroundings.reading(() -> readShared(rows));
  }

  private Rows readShared(Rows source) {
    shared.put(SOURCE_ID, source.plan());
    Map<Column, Column> copies = new LinkedHashMap<>();
    List<Column> columns =
        source.columns().stream()
            .map(column -> copies.computeIfAbsent(column, context.columns()::like))
            .toList();
    return source.movedTo(
        new Shared(SOURCE_ID, List.copyOf(copies.values()), List.copyOf(copies.keySet())), columns);
  }

  private static Sink intoDirectory(
      InsertStatement.IntoDirectory target, Query query, Surroundings surroundings) {
    Rows rows = QueryAnalyzer.analyze(query, surroundings);
    List<ColumnDefinition> columns =
        new AnalyzedQuery(rows.plan(), rows.columns(), rows.names()).definitions();
    return new Sink(
        rows.plan(),
        rows.columns(),
        List.of(),
        null,
        new Destination.IntoDirectory(target.path(), target.local(), columns, target.format()));
  }

  private Sink intoTable(InsertStatement.IntoTable target, Query query, Surroundings surroundings) {
    Table stored = context.table(target.table(), surroundings.database());
    if (stored.view() != null) {
      throw new StatementException(
          target.table().position(),
          stored.name() + " is a view, and only a table can be inserted into");
    }
    List<String> staticValues = new PartitionClause(stored, context).staticValues(target);
    TargetTable table = new TargetTable(stored, staticValues, target.position(), context);
    if (query instanceof Query.Values values) {
      ValuesAnalyzer analyzer = new ValuesAnalyzer(values, surroundings);
      List<ColumnDefinition> given = table.columnsFor(target.columns(), analyzer.width());
      Rows rows = analyzer.analyzeFor(given, table);
      return table.write(rows.plan(), rows.columns(), given, target.mode());
    }
    Rows rows = QueryAnalyzer.analyze(query, surroundings);
    List<ColumnDefinition> given = table.columnsFor(target.columns(), rows.fields().size());
    return table.write(rows.plan(), rows.columns(), given, target.mode());
  }

  /** Whether one write is sure to undo the other. */
  private static boolean clash(Destination first, Destination second) {
    if (first instanceof Destination.IntoDirectory one
        && second instanceof Destination.IntoDirectory other) {
      return one.local() == other.local() && one.path().equals(other.path());
    }
    return first instanceof Destination.IntoTable one
        && second instanceof Destination.IntoTable other
        && one.table().name().equals(other.table().name())
        && one.staticValues().equals(other.staticValues())
        && one.staticValues().size() == one.table().partitionColumns().size()
        && (one.mode() != Destination.Mode.APPEND || other.mode() != Destination.Mode.APPEND);
  }
}
