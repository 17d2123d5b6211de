package dev.skep.compiler.syntax.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The SHOW statements. A pattern or a database that was not written is null. */
public sealed interface Show extends Statement {
  /** SHOW DATABASES. */
  record Databases(Position position, @Nullable String pattern) implements Show {}

  /**
   * SHOW TABLES or SHOW VIEWS.
   *
   * @param type Hive's name of the only kind of table that is wanted, such as VIRTUAL_VIEW
   * @param extended whether each table's type is shown
   */
  record Tables(
      Position position,
      @Nullable Name database,
      @Nullable String pattern,
      @Nullable String type,
      boolean extended)
      implements Show {}

  /** SHOW TABLE EXTENDED. */
  record TableStatus(
      Position position, @Nullable Name database, String pattern, List<PartitionValue> partition)
      implements Show {}

  /** SHOW PARTITIONS. */
  record Partitions(
      Position position,
      TableReference table,
      List<PartitionValue> partition,
      @Nullable Expr where,
      List<SortItem> orderBy,
      Query.@Nullable Limit limit)
      implements Show {}

  /** SHOW COLUMNS. */
  record Columns(Position position, TableReference table, @Nullable String pattern, boolean sorted)
      implements Show {}

  /** SHOW TBLPROPERTIES, of all keys or of one. */
  record Properties(Position position, TableReference table, @Nullable String key)
      implements Show {}

  /** SHOW CREATE TABLE. */
  record TableDefinition(Position position, TableReference table) implements Show {}

  /** SHOW CREATE DATABASE. */
  record DatabaseDefinition(Position position, Name database) implements Show {}

  /** SHOW FUNCTIONS. */
  record Functions(Position position, @Nullable String pattern) implements Show {}
}
