package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.SortItem;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.SortKey;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A key of an ordering, before its value has a column. */
record SortValue(Expression value, boolean descending, boolean nullsFirst) {
  static SortValue of(Expression value, SortItem item, Context context) {
    return new SortValue(value, item.descending(), context.nullsFirst(item));
  }

  /** Gives each key a column of the plan. A key that repeats an earlier one decides nothing. */
  static List<SortKey> compute(List<SortValue> keys, PlanBuilder builder) {
    List<Column> columns = builder.compute(keys.stream().map(SortValue::value).toList());
    Set<Column> seen = new HashSet<>();
    return IntStream.range(0, keys.size())
        .filter(i -> seen.add(columns.get(i)))
        .mapToObj(i -> new SortKey(columns.get(i), keys.get(i).descending, keys.get(i).nullsFirst))
        .toList();
  }
}
