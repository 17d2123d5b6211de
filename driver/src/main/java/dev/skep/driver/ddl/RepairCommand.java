package dev.skep.driver.ddl;

import dev.skep.compiler.syntax.tree.Ddl;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.driver.session.StatementContext;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.PartitionNames;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.warehouse.Transaction;
import java.util.List;
import java.util.stream.Collectors;

/** MSCK: compares a table's partitions with its directories, and makes them agree if asked. */
final class RepairCommand {
  private final Ddl.Repair statement;
  private final StatementContext context;
  private final Transaction transaction;
  private final Table table;

  RepairCommand(Ddl.Repair statement, StatementContext context) {
    this.statement = statement;
    this.context = context;
    this.transaction = context.transaction();
    this.table = Lookups.table(statement.table(), context);
  }

  void run() {
    if (table.kind() == Table.Kind.VIEW) {
      throw new StatementException(
          statement.table().position(), table.name() + " is a view, and has no directories");
    }
    if (!table.isPartitioned()) {
      return;
    }
    List<Partition> undeclared = transaction.undeclaredPartitions(table);
    List<Partition> vanished = transaction.vanishedPartitions(table);
    report("Partitions not in metastore:", undeclared);
    report("Partitions missing from filesystem:", vanished);
    if (statement.drop()) {
      vanished.forEach(this::drop);
    }
    if (statement.add()) {
      PartitionSelector selector = new PartitionSelector(table, context);
      undeclared.forEach(found -> add(found, selector));
    }
  }

  private void report(String heading, List<Partition> partitions) {
    if (!partitions.isEmpty()) {
      context
          .output()
          .line(
              partitions.stream()
                  .map(this::name)
                  .collect(Collectors.joining("\t", heading + "\t", "")));
    }
  }

  private void drop(Partition partition) {
    transaction.dropPartition(table, partition, false);
    context.output().line("Repair: Dropped partition from metastore " + name(partition));
  }

  /** Adds a directory under its values' one spelling, so that a later write finds it. */
  private void add(Partition found, PartitionSelector selector) {
    String location = found.storage().location();
    List<String> values;
    try {
      values = selector.canonical(found.values(), statement.position());
    } catch (StatementException e) {
      context.output().notice("Left out " + location + ": " + e.getMessage());
      return;
    }
    if (transaction.partition(table, values).isPresent()) {
      context.output().notice("Left out " + location + ": another directory holds that partition");
      return;
    }
    Partition added = transaction.addPartition(table, values, location);
    context.output().line("Repair: Added partition to metastore " + name(added));
  }

  private String name(Partition partition) {
    return table.name().table()
        + ":"
        + PartitionNames.of(table.partitionColumns(), partition.values());
  }
}
