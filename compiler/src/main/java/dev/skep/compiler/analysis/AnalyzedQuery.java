package dev.skep.compiler.analysis;

import dev.skep.compiler.plan.Plan;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.expression.Column;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A query's plan, and what it selects.
 *
 * @param columns in order, all of the plan's output; one column may stand in several places
 * @param names one for each of those places, which need not differ
 */
public record AnalyzedQuery(Plan plan, List<Column> columns, List<String> names) {
  public AnalyzedQuery {
    columns = List.copyOf(columns);
    names = List.copyOf(names);
  }

  /** The columns as a table or a view made of this query would declare them. */
  public List<ColumnDefinition> definitions() {
    return IntStream.range(0, columns.size())
        .mapToObj(i -> new ColumnDefinition(names.get(i), columns.get(i).type(), null))
        .toList();
  }
}
