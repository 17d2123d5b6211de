package dev.skep.driver.query;

import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Scan;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.PartitionNames;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.catalog.TableName;
import dev.skep.runtime.warehouse.Transaction;
import dev.skep.udfs.SkepException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Points to MSCK when a query reads no partition of a table that has directories unknown to the
 * catalog. Only such a query pays for listing them.
 */
final class RepairHints {
  private RepairHints() {}

  /** A line for each such table, which the optimizer will have pruned from the plan. */
  static List<String> of(QueryPlan analyzed, QueryPlan optimized, Transaction transaction) {
    Map<TableName, Table> unread = new LinkedHashMap<>();
    for (Scan scan : partitionedScans(analyzed)) {
      unread.put(scan.table().name(), scan.table());
    }
    for (Scan scan : partitionedScans(optimized)) {
      if (!scan.partitions().isEmpty()) {
        unread.remove(scan.table().name());
      }
    }
    List<String> hints = new ArrayList<>();
    for (Table table : unread.values()) {
      List<Partition> found = undeclared(table, transaction);
      if (!found.isEmpty()) {
        hints.add(
            "No partition of "
                + table.name()
                + " was read, and its directory "
                + PartitionNames.of(table.partitionColumns(), found.get(0).values())
                + " is not in the catalog; to add all such directories, run MSCK REPAIR TABLE "
                + table.name());
      }
    }
    return hints;
  }

  private static List<Scan> partitionedScans(QueryPlan query) {
    List<Scan> scans = new ArrayList<>();
    for (Plan tree : query.trees()) {
      tree.forEachNode(
          node -> {
            if (node instanceof Scan scan && scan.table().isPartitioned()) {
              scans.add(scan);
            }
          });
    }
    return scans;
  }

  private static List<Partition> undeclared(Table table, Transaction transaction) {
    try {
      return transaction.undeclaredPartitions(table);
    } catch (SkepException e) {
      // The query itself needs no right to list the table's directory.
      return List.of();
    }
  }
}
