package dev.skep.runtime.expression;

/** One column of an ordering. */
public record SortKey(Column column, boolean descending, boolean nullsFirst) {
  /** The order that grouping uses, where any would do. */
  public static SortKey ascending(Column column) {
    return new SortKey(column, false, false);
  }

  public SortKey withColumn(Column other) {
    return new SortKey(other, descending, nullsFirst);
  }
}
