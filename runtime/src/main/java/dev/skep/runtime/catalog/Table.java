package dev.skep.runtime.catalog;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definition of a table or a view. Its comment is the property {@code comment}. */
public record Table(
    TableName name,
    Kind kind,
    Storage storage,
    List<ColumnDefinition> partitionColumns,
    @Nullable Bucketing bucketing,
    List<Constraint> constraints,
    @Nullable ViewDefinition view,
    Map<String, String> properties,
    String owner,
    long createdMillis) {
  /** Who owns the rows. */
  public enum Kind {
    MANAGED,
    EXTERNAL,
    TEMPORARY,
    VIEW
  }

  public Table {
    partitionColumns = List.copyOf(partitionColumns);
    constraints = List.copyOf(constraints);
    properties = Collections.unmodifiableMap(new TreeMap<>(properties));
  }

  /** The columns of {@code SELECT *}: those in the files, then the partition columns. */
  public List<ColumnDefinition> allColumns() {
    return Stream.concat(storage.columns().stream(), partitionColumns.stream()).toList();
  }
}
