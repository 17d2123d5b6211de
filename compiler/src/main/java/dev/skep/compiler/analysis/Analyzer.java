package dev.skep.compiler.analysis;

import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.InsertStatement;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.QueryStatement;
import dev.skep.runtime.catalog.Catalog;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.registry.FunctionRegistry;
import java.util.Map;

/** Turns the queries and inserts of one statement into logical plans. */
public final class Analyzer {
  /**
   * Prepares for one statement.
   *
   * @param macros the session's macros, by name
   */
  public Analyzer(
      Catalog catalog,
      FunctionRegistry functions,
      Environment environment,
      Map<String, Macro> macros,
      ColumnAllocator columns) {}

  /** The plan that gives a query's rows to the client. */
  public QueryPlan plan(QueryStatement statement) {
    throw new UnsupportedOperationException();
  }

  /** The plan that writes each of an insert's targets. */
  public QueryPlan plan(InsertStatement statement) {
    throw new UnsupportedOperationException();
  }

  /** A query's plan and columns, which is what CREATE VIEW and CREATE TABLE AS need to know. */
  public AnalyzedQuery analyze(Query query) {
    throw new UnsupportedOperationException();
  }

  /**
   * The plan that creates a table with a query's rows. The query's columns are in the order of
   * {@link Table#allColumns}, unless they have just those names in another order.
   */
  public QueryPlan create(Table table, AnalyzedQuery query) {
    throw new UnsupportedOperationException();
  }

  /** The value of an expression that reads no column. */
  public Literal constant(Expr expression) {
    throw new UnsupportedOperationException();
  }

  /** Throws if the macro's body has a mistake. */
  public void check(Macro macro) {
    throw new UnsupportedOperationException();
  }
}
