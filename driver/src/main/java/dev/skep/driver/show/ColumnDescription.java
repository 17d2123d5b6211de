package dev.skep.driver.show;

import dev.skep.compiler.syntax.tree.Name;
import dev.skep.driver.ddl.Lookups;
import dev.skep.driver.session.Output;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.StatisticsProperties;
import dev.skep.runtime.catalog.TableName;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.StructType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A column, or a part of one that a path leads to. A path goes through a struct by a field's name,
 * an array by {@code $elem$}, and a map by {@code $key$} or {@code $value$}.
 */
record ColumnDescription(ColumnDefinition column) {
  private static final String NO_COMMENT = "from deserializer";
  private static final List<String> STATISTICS =
      List.of(
          "min",
          "max",
          "num_nulls",
          "distinct_count",
          "avg_col_len",
          "max_col_len",
          "num_trues",
          "num_falses",
          "bit_vector");

  static ColumnDescription of(List<Name> path, List<ColumnDefinition> columns, TableName table) {
    ColumnDefinition found = columns.get(Lookups.column(path.get(0), columns, "column", table));
    for (Name step : path.subList(1, path.size())) {
      List<ColumnDefinition> parts = parts(found.type());
      found = parts.get(Lookups.column(step, parts, "field", found.name()));
    }
    return new ColumnDescription(found);
  }

  /** {@code properties} hold the figures that ANALYZE has recorded, if it has run. */
  void print(boolean formatted, Map<String, String> properties, Output output) {
    if (!formatted) {
      new Sheet(output, "col_name", "data_type", "comment")
          .columns(
              column.type() instanceof StructType
                  ? parts(column.type())
                  : List.of(part(column.name(), column.type())));
      return;
    }
    Sheet sheet = new Sheet(output, "column_property", "value");
    BiConsumer<String, Object> property =
        (name, value) -> sheet.text(Sheet.pad(name) + "\t" + Sheet.pad(value));
    property.accept("col_name", column.name());
    property.accept("data_type", column.type());
    STATISTICS.forEach(
        name ->
            property.accept(
                name,
                properties.getOrDefault(StatisticsProperties.columnKey(column.name(), name), "")));
    property.accept("comment", NO_COMMENT);
  }

  private static List<ColumnDefinition> parts(DataType type) {
    if (type instanceof StructType struct) {
      return struct.fields().stream()
          .map(field -> part(field.name().toLowerCase(Locale.ROOT), field.type()))
          .toList();
    } else if (type instanceof ArrayType array) {
      return List.of(part("$elem$", array.element()));
    } else if (type instanceof MapType map) {
      return List.of(part("$key$", map.key()), part("$value$", map.value()));
    }
    return List.of();
  }

  private static ColumnDefinition part(String name, DataType type) {
    return new ColumnDefinition(name, type, NO_COMMENT);
  }
}
