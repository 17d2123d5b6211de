package dev.skep.driver.ddl;

import dev.skep.compiler.syntax.tree.AlterTable;
import dev.skep.compiler.syntax.tree.AlterTable.PartitionCondition;
import dev.skep.compiler.syntax.tree.PartitionValue;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.driver.session.StatementContext;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.PartitionNames;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.warehouse.Transaction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** ADD, DROP, RENAME and EXCHANGE PARTITION. */
final class AlterPartitions {
  private final Table table;
  private final StatementContext context;
  private final Transaction transaction;
  private final PartitionSelector selector;

  AlterPartitions(Table table, StatementContext context) {
    this.table = table;
    this.context = context;
    this.transaction = context.transaction();
    this.selector = new PartitionSelector(table, context);
  }

  void run(AlterTable.PartitionChange change, List<PartitionValue> clause) {
    if (change instanceof AlterTable.AddPartitions added) {
      added.partitions().forEach(partition -> add(partition, added.ifNotExists()));
    } else if (change instanceof AlterTable.DropPartitions dropped) {
      drop(dropped);
    } else if (change instanceof AlterTable.RenamePartition renamed) {
      Partition partition = selector.one(clause);
      transaction.alterPartition(
          table, partition, partition.withValues(selector.values(renamed.values())));
    } else if (change instanceof AlterTable.ExchangePartitions exchanged) {
      exchange(exchanged);
    }
  }

  private void add(AlterTable.NewPartition partition, boolean ifNotExists) {
    List<String> values = selector.values(partition.values());
    if (!ifNotExists || transaction.partition(table, values).isEmpty()) {
      transaction.addPartition(table, values, Objects.requireNonNullElse(partition.location(), ""));
    }
  }

  private void drop(AlterTable.DropPartitions dropped) {
    Set<Partition> partitions = new LinkedHashSet<>();
    for (List<PartitionCondition> filter : dropped.filters()) {
      List<Partition> found = selector.meeting(filter);
      if (found.isEmpty()) {
        Lookups.nothingToDrop(
            filter.get(0).column().position(),
            "No partition of " + table.name() + " matches; SHOW PARTITIONS lists them",
            dropped.ifExists(),
            context);
      }
      partitions.addAll(found);
    }
    for (Partition partition : partitions) {
      transaction.dropPartition(table, partition, dropped.purge());
      String name = PartitionNames.of(table.partitionColumns(), partition.values());
      context.output().progress("Dropped the partition " + name);
    }
  }

  private void exchange(AlterTable.ExchangePartitions exchanged) {
    Table source = Lookups.table(exchanged.source(), context);
    Position position = exchanged.source().position();
    if (!shape(source.allColumns()).equals(shape(table.allColumns()))
        || source.partitionColumns().size() != table.partitionColumns().size()) {
      throw new StatementException(
          position,
          source.name()
              + " and "
              + table.name()
              + " must have the same columns and partition columns");
    }
    List<Partition> partitions = new PartitionSelector(source, context).require(exchanged.values());
    if (partitions.isEmpty()) {
      throw new StatementException(position, "No partition of " + source.name() + " matches");
    }
    partitions.forEach(partition -> transaction.exchangePartition(source, partition, table));
  }

  /** The columns without their comments. */
  private static List<ColumnDefinition> shape(List<ColumnDefinition> columns) {
    return columns.stream()
        .map(column -> new ColumnDefinition(column.name(), column.type(), null))
        .toList();
  }
}
