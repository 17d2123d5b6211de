package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.StorageFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that gives rows. */
public sealed interface Query {
  Position position();

  /** A query after a WITH clause. */
  record With(Position position, List<CommonTable> tables, Query body) implements Query {}

  /**
   * One table of a WITH clause.
   *
   * @param columns empty if the query's own names are kept
   */
  record CommonTable(Name name, List<Name> columns, Query query) {}

  /**
   * One SELECT, TRANSFORM, MAP or REDUCE, with its clauses up to QUALIFY. Hints leave no trace.
   *
   * @param items what is selected, or else the arguments of {@code transform}
   */
  record Select(
      Position position,
      boolean distinct,
      List<SelectItem> items,
      @Nullable Transform transform,
      @Nullable Relation from,
      @Nullable Expr where,
      @Nullable GroupBy groupBy,
      @Nullable Expr having,
      List<NamedWindow> windows,
      @Nullable Expr qualify)
      implements Query {}

  /**
   * One entry of a select list.
   *
   * @param aliases none or one; or, for a table function, one for each of its columns
   */
  record SelectItem(Expr value, List<Name> aliases) {}

  /**
   * The program that a select list is piped through.
   *
   * @param inputFormat the ROW FORMAT before USING, if there is one
   * @param columns those after AS, which are STRING where no type is given; empty with no AS
   * @param outputFormat the ROW FORMAT after them, if there is one
   */
  record Transform(
      Position position,
      @Nullable StorageFormat inputFormat,
      String command,
      List<ColumnDefinition> columns,
      @Nullable StorageFormat outputFormat) {}

  /**
   * A GROUP BY clause. {@code GROUP BY ()} has no keys.
   *
   * @param keys those written outside GROUPING SETS, if any
   * @param sets those of GROUPING SETS
   */
  record GroupBy(Position position, GroupBy.Kind kind, List<Expr> keys, List<List<Expr>> sets) {
    /** Which subsets of the keys make groups. */
    public enum Kind {
      PLAIN,
      ROLLUP,
      CUBE,
      SETS
    }
  }

  /** One definition of a WINDOW clause. */
  record NamedWindow(Name name, WindowSpec window) {}

  /** Rows written out after VALUES. */
  record Values(Position position, List<List<SelectItem>> rows) implements Query {}

  /**
   * A chain of UNION, INTERSECT and EXCEPT, which apply from left to right with equal precedence.
   */
  record SetOperations(Position position, Query first, List<SetOperation> rest) implements Query {}

  /** One operator of a chain, with the query to its right. */
  record SetOperation(Position position, SetOperation.Kind kind, boolean all, Query operand) {
    /** The operators. MINUS is EXCEPT. */
    public enum Kind {
      UNION,
      INTERSECT,
      EXCEPT
    }
  }

  /**
   * A query with at least one of the clauses that order, distribute or limit its rows. CLUSTER BY
   * is DISTRIBUTE BY and SORT BY of the same keys.
   */
  record Ordered(
      Position position,
      Query body,
      List<SortItem> orderBy,
      List<Expr> distributeBy,
      List<SortItem> sortBy,
      @Nullable Limit limit)
      implements Query {}

  /** A LIMIT clause. */
  record Limit(long offset, long count) {}
}
