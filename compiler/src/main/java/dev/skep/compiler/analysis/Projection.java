package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The columns that a select list gives, with their names and their values. */
record Projection(List<Field> fields, List<Assignment> assignments) {
  /** Gives each item a column. An input column that is selected as it is stays itself. */
  static Projection of(SelectList list, IntFunction<Expression> values, Clause input) {
    List<Field> fields = new ArrayList<>();
    List<Assignment> assignments = new ArrayList<>();
    for (SelectList.Item item : list.items()) {
      Expression value = values.apply(fields.size());
      Column column =
          value instanceof Column plain && input.scope().contains(plain)
              ? plain
              : input.context().columns().column(item.name(), value.type());
      fields.add(new Field(item.table(), item.name(), column));
      assignments.add(new Assignment(column, value));
    }
    return new Projection(fields, assignments);
  }

  /** The projection that leaves these rows as they are. */
  static Projection identity(Rows rows) {
    return new Projection(
        rows.fields(), rows.columns().stream().map(Assignment::identity).toList());
  }

  List<Column> columns() {
    return assignments.stream().map(Assignment::column).toList();
  }
}
