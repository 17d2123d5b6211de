package dev.skep.runtime.catalog;

import java.util.List;

/** A table's CLUSTERED BY clause. */
public record Bucketing(List<String> columns, List<SortColumn> sortedBy, int buckets) {
  /** One column of SORTED BY. */
  public record SortColumn(String name, boolean descending) {}

  public Bucketing {
    columns = List.copyOf(columns);
    sortedBy = List.copyOf(sortedBy);
  }
}
