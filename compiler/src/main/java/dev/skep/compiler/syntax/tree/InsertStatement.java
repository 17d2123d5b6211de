package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.StorageFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One INSERT, or several that follow one FROM clause.
 *
 * @param with the tables of a leading WITH clause
 * @param source the leading FROM clause, which the queries read as a {@link Relation.CommonSource}
 */
public record InsertStatement(
    Position position,
    List<Query.CommonTable> with,
    @Nullable Relation source,
    List<Insert> inserts)
    implements Statement {
  /** One query and where its rows go. */
  public record Insert(Target target, Query query) {}

  /** What follows INSERT. */
  public sealed interface Target {
    Position position();
  }

  /**
   * A table.
   *
   * @param partition the entries of the PARTITION clause, or none
   * @param columns the column list, or none
   */
  public record IntoTable(
      Position position,
      TableReference table,
      List<PartitionValue> partition,
      List<Name> columns,
      Destination.Mode mode)
      implements Target {}

  /** A directory. Its format is {@link StorageFormat#TEXT} unless the statement gives another. */
  public record IntoDirectory(Position position, String path, boolean local, StorageFormat format)
      implements Target {}
}
