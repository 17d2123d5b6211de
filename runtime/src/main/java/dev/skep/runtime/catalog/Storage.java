package dev.skep.runtime.catalog;

import java.util.List;

/**
 * Where the rows of a table or a partition lie, and in what shape.
 *
 * @param location the directory's URI; empty for a view, and for a table that is not yet created
 *     and leaves the choice to the warehouse
 * @param columns those that the files hold, which the partition columns are not among
 */
public record Storage(String location, List<ColumnDefinition> columns, StorageFormat format) {
  public Storage {
    columns = List.copyOf(columns);
  }

  public Storage withLocation(String newLocation) {
    return new Storage(newLocation, columns, format);
  }

  public Storage withColumns(List<ColumnDefinition> newColumns) {
    return new Storage(location, newColumns, format);
  }

  public Storage withFormat(StorageFormat newFormat) {
    return new Storage(location, columns, newFormat);
  }
}
