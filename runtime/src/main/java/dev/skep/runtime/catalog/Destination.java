package dev.skep.runtime.catalog;

import java.util.List;

/** Where a statement's rows go. */
public sealed interface Destination {
  /** Back to whoever asked, under these column names. */
  record Client(List<String> columnNames) implements Destination {}

  /**
   * Into a table.
   *
   * @param staticValues the values of the leading partition columns that the statement names; the
   *     rows supply the others
   */
  record IntoTable(Table table, List<String> staticValues, Mode mode) implements Destination {
    /** Whether all the rows go to one partition that the statement names. */
    public boolean isStatic() {
      return staticValues.size() == table.partitionColumns().size();
    }
  }

  /** Into a directory, replacing its files. A local one is on the client's machine. */
  record IntoDirectory(
      String path, boolean local, List<ColumnDefinition> columns, StorageFormat format)
      implements Destination {}

  /** What becomes of a table's present rows. */
  enum Mode {
    APPEND,
    OVERWRITE,
    /** Nothing is written if the partition exists. */
    IF_ABSENT,
    /** The table comes into being with these rows. */
    CREATE
  }
}
