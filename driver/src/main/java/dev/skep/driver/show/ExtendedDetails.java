package dev.skep.driver.show;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Constraint;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.catalog.StorageFormat;
import dev.skep.runtime.catalog.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What DESCRIBE EXTENDED prints below the columns: the definition as a metastore's record. */
final class ExtendedDetails {
  private final Table table;
  private final Sheet sheet;

  ExtendedDetails(Table table, Sheet sheet) {
    this.table = table;
    this.sheet = sheet;
  }

  void print(@Nullable Partition partition) {
    sheet.cells("");
    if (partition == null) {
      sheet.cells("Detailed Table Information", oneLine(tableRecord()), "");
    } else {
      sheet.cells("Detailed Partition Information", oneLine(partitionRecord(partition)), "");
    }
    HiveTerms.constraintsByKind(table)
        .forEach(
            (heading, constraints) ->
                sheet.cells(
                    heading
                        + " for "
                        + table.name()
                        + ":"
                        + constraints.stream().map(ExtendedDetails::constraint).toList()));
  }

  private static String oneLine(String text) {
    return text.replace("\n", "\\n").replace("\t", "\\t");
  }

  private String tableRecord() {
    String query = table.view() == null ? "null" : table.view().query();
    return ("Table(tableName:%s, dbName:%s, owner:%s, createTime:%s, lastAccessTime:0, retention:0,"
            + " sd:%s, partitionKeys:%s, parameters:%s, viewOriginalText:%s, viewExpandedText:%s,"
            + " tableType:%s, temporary:%s)")
        .formatted(
            table.name().table(),
            table.name().database(),
            table.owner(),
            table.createdMillis() / 1000,
            storageRecord(table.storage()),
            fields(table.partitionColumns()),
            HiveTerms.shown(table.properties()),
            query,
            query,
            HiveTerms.type(table),
            table.kind() == Table.Kind.TEMPORARY);
  }

  private String partitionRecord(Partition partition) {
    return "Partition(values:%s, dbName:%s, tableName:%s, lastAccessTime:0, sd:%s, parameters:%s)"
        .formatted(
            partition.values(),
            table.name().database(),
            table.name().table(),
            storageRecord(partition.storage()),
            HiveTerms.shown(partition.properties()));
  }

  private String storageRecord(Storage storage) {
    boolean view = table.view() != null;
    StorageFormat format = storage.format();
    return ("StorageDescriptor(cols:%s, location:%s, inputFormat:%s, outputFormat:%s,"
            + " compressed:false, numBuckets:%s, serdeInfo:SerDeInfo(name:null,"
            + " serializationLib:%s, parameters:%s), bucketCols:%s, sortCols:%s, parameters:{})")
        .formatted(
            fields(storage.columns()),
            view ? "null" : storage.location(),
            format.inputFormat(),
            format.outputFormat(),
            HiveTerms.bucketCount(table),
            view ? "null" : format.serde(),
            format.properties(),
            HiveTerms.bucketColumns(table),
            HiveTerms.sortColumns(table));
  }

  private static List<String> fields(List<ColumnDefinition> columns) {
    return columns.stream()
        .map(
            column ->
                "FieldSchema(name:%s, type:%s, comment:%s)"
                    .formatted(column.name(), column.type(), column.comment()))
        .toList();
  }

  private static String constraint(Constraint constraint) {
    String detail =
        constraint.detail().isEmpty()
            ? ""
            : ", " + HiveTerms.detailLabel(constraint) + ": " + constraint.detail();
    return "{Constraint Name: %s, Column Name: %s%s}"
        .formatted(constraint.name(), String.join(", ", constraint.columns()), oneLine(detail));
  }
}
