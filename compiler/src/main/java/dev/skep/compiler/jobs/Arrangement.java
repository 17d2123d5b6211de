package dev.skep.compiler.jobs;

import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import dev.skep.runtime.spec.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a flow's rows lie, which decides whether an operator needs a shuffle or a sort of its own.
 *
 * @param partitioning the columns by which its exchange chose the reducer; none if unknown
 * @param order that of the rows within a task
 * @param aliases for a column that merely equals another, that one; the other two use only those
 */
record Arrangement(List<Column> partitioning, List<SortKey> order, Map<Column, Column> aliases) {
  static final Arrangement NONE = new Arrangement(List.of(), List.of(), Map.of());

  Column original(Column column) {
    return aliases.getOrDefault(column, column);
  }

  Arrangement after(Step step) {
    if (step instanceof Step.Project project) {
      Map<Column, Column> more = new HashMap<>(aliases);
      for (Assignment assignment : project.assignments()) {
        if (assignment.value() instanceof Column renamed) {
          more.put(assignment.column(), original(renamed));
        }
      }
      return new Arrangement(partitioning, order, more);
    }
    if (step instanceof Step.Sort sort) {
      return new Arrangement(partitioning, originals(sort.layout().keys()), aliases);
    }
    return step instanceof Step.PartialAggregate
        ? new Arrangement(partitioning, List.of(), aliases)
        : this;
  }

  /** Whether rows with equal {@code groups} are adjacent, and in the order {@code within} there. */
  boolean isSorted(List<Column> groups, List<SortKey> within) {
    Set<Column> wanted = groups.stream().map(this::original).collect(Collectors.toSet());
    List<SortKey> leading = order.stream().takeWhile(key -> wanted.contains(key.column())).toList();
    List<SortKey> rest =
        originals(within).stream().filter(key -> !wanted.contains(key.column())).toList();
    return leading.stream().map(SortKey::column).distinct().count() == wanted.size()
        && Collections.indexOfSubList(order.subList(leading.size(), order.size()), rest) == 0;
  }

  /** The positions of those partitioning columns that are among {@code keys}. */
  List<Integer> partitioningAmong(List<Column> keys) {
    Set<Column> wanted = keys.stream().map(this::original).collect(Collectors.toSet());
    return IntStream.range(0, partitioning.size())
        .filter(i -> wanted.contains(partitioning.get(i)))
        .boxed()
        .toList();
  }

  Arrangement partitionedBy(List<Integer> positions) {
    return new Arrangement(positions.stream().map(partitioning::get).toList(), order, aliases);
  }

  private List<SortKey> originals(List<SortKey> keys) {
    return keys.stream().map(key -> key.withColumn(original(key.column()))).toList();
  }
}
