package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.spec.JoinKind;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something in a FROM clause. */
public sealed interface Relation {
  Position position();

  /**
   * A table, a view or a table of a WITH clause.
   *
   * @param properties those written in parentheses after the name, which override the table's
   */
  record Named(
      Position position,
      TableReference table,
      Map<String, String> properties,
      @Nullable Sample sample,
      @Nullable Name alias)
      implements Relation {}

  /**
   * A query in parentheses, or {@code TABLE(VALUES ...)}.
   *
   * @param columns empty if the query's own names are kept
   */
  record Derived(Position position, Query query, @Nullable Name alias, List<Name> columns)
      implements Relation {}

  /**
   * Two relations joined. A comma or CROSS JOIN is an INNER join.
   *
   * @param using the columns of USING, or none
   */
  record Join(
      Position position,
      JoinKind kind,
      Relation left,
      Relation right,
      @Nullable Expr on,
      List<Name> using,
      boolean natural)
      implements Relation {}

  /** {@code UNIQUEJOIN [PRESERVE] table (keys), ...}. */
  record UniqueJoin(Position position, List<Member> members) implements Relation {
    /** One of the tables, whose rows are all kept if it is preserved. */
    public record Member(boolean preserved, Named table, List<Expr> keys) {}
  }

  /**
   * {@code input LATERAL VIEW [OUTER] function alias [AS columns]}. {@code LATERAL TABLE(VALUES
   * ...)} is one of {@code inline(array(struct(...), ...))}.
   */
  record LateralView(
      Position position,
      Relation input,
      boolean outer,
      Expr.Call function,
      @Nullable Name alias,
      List<Name> columns)
      implements Relation {}

  /**
   * {@code matchpath(ON input window arg1(pattern), arg2(name), arg3(condition), ...,
   * argN(selectList))}.
   *
   * @param columns empty if the select list's own names are kept
   */
  record MatchPath(
      Position position,
      Relation input,
      WindowSpec window,
      Expr pattern,
      List<Symbol> symbols,
      Expr selectList,
      @Nullable Name alias,
      List<Name> columns)
      implements Relation {
    /** What the pattern calls the rows that meet a condition. */
    public record Symbol(Expr name, Expr condition) {}
  }

  /** In a branch of {@code FROM ... INSERT ...}, the relation of that leading FROM clause. */
  record CommonSource(Position position) implements Relation {}

  /** A TABLESAMPLE clause. */
  sealed interface Sample {
    Position position();

    /** {@code BUCKET bucket OUT OF buckets [ON keys]}. */
    record Bucket(Position position, int bucket, int buckets, List<Expr> keys) implements Sample {}

    /** {@code n PERCENT}. */
    record Percent(Position position, double percent) implements Sample {}

    /** {@code n ROWS}. */
    record Rows(Position position, long rows) implements Sample {}

    /** A length such as {@code 100M}. */
    record Bytes(Position position, long bytes) implements Sample {}
  }
}
