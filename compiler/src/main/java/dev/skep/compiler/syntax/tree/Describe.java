package dev.skep.compiler.syntax.tree;

import java.util.List;

/** The DESCRIBE statements. */
public sealed interface Describe extends Statement {
  /** How much is shown. */
  enum Detail {
    BRIEF,
    EXTENDED,
    FORMATTED
  }

  /**
   * DESCRIBE of a table, a view or a partition, or of a column of one.
   *
   * @param partition the entries of the PARTITION clause, or none
   * @param path a column and the fields within it, or nothing
   */
  record OfTable(
      Position position,
      Detail detail,
      TableReference table,
      List<PartitionValue> partition,
      List<Name> path)
      implements Describe {}

  /** DESCRIBE DATABASE. */
  record OfDatabase(Position position, boolean extended, Name database) implements Describe {}

  /** DESCRIBE FUNCTION. */
  record OfFunction(Position position, boolean extended, Name function) implements Describe {}
}
