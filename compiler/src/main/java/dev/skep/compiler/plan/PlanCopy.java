package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import java.util.HashMap;
import java.util.Map;

/**
 * A plan made again with new columns, so that it can stand in a statement beside its original.
 *
 * @param columns for each column that the original mentions, the copy's
 */
public record PlanCopy(Plan plan, Map<Column, Column> columns) {
  /** Copies a plan that reads no column from outside itself. */
  public static PlanCopy of(Plan original, ColumnAllocator allocator) {
    Map<Column, Column> columns = new HashMap<>();
    Plan plan = original.renamed(column -> columns.computeIfAbsent(column, allocator::like));
    return new PlanCopy(plan, columns);
  }

  public Column column(Column original) {
    return columns.getOrDefault(original, original);
  }
}
