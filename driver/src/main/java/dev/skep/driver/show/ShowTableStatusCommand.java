package dev.skep.driver.show;

import dev.skep.compiler.syntax.tree.Show;
import dev.skep.driver.ddl.PartitionSelector;
import dev.skep.driver.session.StatementContext;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.catalog.Table;
import dev.skep.udfs.type.DataType;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** SHOW TABLE EXTENDED, which also counts each table's files. */
final class ShowTableStatusCommand {
  private final StatementContext context;

  ShowTableStatusCommand(StatementContext context) {
    this.context = context;
  }

  void run(Show.TableStatus statement) {
    List<Table> tables = new Listings(context).tables(statement.database(), statement.pattern());
    Sheet sheet = new Sheet(context.output(), "tab_name");
    for (Table table : tables) {
      if (statement.partition().isEmpty()) {
        show(sheet, table, table.storage(), context.transaction().partitions(table));
      } else {
        Partition partition = new PartitionSelector(table, context).one(statement.partition());
        show(sheet, table, partition.storage(), List.of(partition));
      }
    }
  }

  private void show(Sheet sheet, Table table, Storage storage, List<Partition> partitions) {
    boolean view = table.kind() == Table.Kind.VIEW;
    sheet.text("tableName:" + table.name().table());
    sheet.text("owner:" + table.owner());
    sheet.text("location:" + (view ? "null" : storage.location()));
    sheet.text("inputformat:" + storage.format().inputFormat());
    sheet.text("outputformat:" + storage.format().outputFormat());
    sheet.text("columns:" + struct("columns", storage.columns()));
    sheet.text("partitioned:" + table.isPartitioned());
    sheet.text(
        "partitionColumns:"
            + (table.isPartitioned() ? struct("partition_columns", table.partitionColumns()) : ""));
    if (!view) {
      LongSummaryStatistics sizes =
          partitions.stream()
              .flatMap(partition -> context.transaction().files(table, partition).stream())
              .mapToLong(DataFile::length)
              .summaryStatistics();
      boolean empty = sizes.getCount() == 0;
      sheet.text("totalNumberFiles:" + sizes.getCount());
      sheet.text("totalFileSize:" + sizes.getSum());
      sheet.text("maxFileSize:" + (empty ? 0 : sizes.getMax()));
      sheet.text("minFileSize:" + (empty ? 0 : sizes.getMin()));
    }
    sheet.text("");
  }

  private static String struct(String name, List<ColumnDefinition> columns) {
    return columns.stream()
        .map(column -> thriftName(column.type()) + " " + column.name())
        .collect(Collectors.joining(", ", "struct " + name + " { ", "}"));
  }

  /** Hive gives the types here by their names in Thrift. */
  private static String thriftName(DataType type) {
    Map<String, String> names =
        Map.of(
            "boolean",
            "bool",
            "tinyint",
            "byte",
            "smallint",
            "i16",
            "int",
            "i32",
            "bigint",
            "i64",
            "array",
            "list");
    return Pattern.compile("\\w++(?!:)")
        .matcher(type.toString())
        .replaceAll(word -> names.getOrDefault(word.group(), word.group()));
  }
}
