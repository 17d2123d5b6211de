package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.compiler.analysis.typing.Calls;
import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A query's GROUP BY: its keys, and the aggregates that later clauses ask of each group. */
final class Grouping {
  /** The virtual column with a bit for each key, set where the key is left out of the group. */
  private static final String GROUPING_ID = "grouping__id";

  /** Where a column was last named, for the message if it turns out to be no key. */
  private record Use(Field field, Position position) {}

  private final Clause input;
  private final GroupKeys keys;
  private final Aggregates aggregates;
  private final Replacements replacements = new Replacements();
  private final Map<Column, Use> uses = new HashMap<>();
  private final List<Assignment> keyColumns = new ArrayList<>();
  private final Expression groupingId;

  Grouping(Clause input, GroupKeys keys) {
    this.input = input;
    this.keys = keys;
    this.aggregates = new Aggregates(input);
    ColumnAllocator columns = input.context().columns();
    for (Expression key : keys.values()) {
      Column column =
          key instanceof Column plain && input.scope().contains(plain)
              ? keys.sets().isEmpty() ? plain : columns.like(plain)
              : columns.column("key", key.type());
      keyColumns.add(new Assignment(column, key));
      replacements.add(key, column);
    }
    groupingId =
        keys.sets().isEmpty() ? Literals.of(0L) : columns.column(GROUPING_ID, PrimitiveType.BIGINT);
  }

  Aggregates aggregates() {
    return aggregates;
  }

  boolean isKey(Column column) {
    return replacements.covers(column);
  }

  void noteUse(Field field, Position position) {
    uses.put(field.column(), new Use(field, position));
  }

  /**
   * The key that this expression repeats word for word, if any. It stays that key even where an
   * alias has taken the name of one of its columns.
   */
  @Nullable Expression keyWrittenAs(Expr expression) {
    if (expression instanceof Expr.Identifier identifier) {
      return NameResolver.name(identifier).equals(GROUPING_ID)
              && input.scope().find(null, GROUPING_ID).isEmpty()
          ? groupingId
          : null;
    }
    return keys.writtenAs(expression);
  }

  /** The expression in terms of keys and aggregates, which must be all that it reads of a row. */
  Expression overGroups(Expression expression) {
    Expression result = replacements.apply(expression);
    for (Column column : result.columns()) {
      Use use = uses.get(column);
      if (use != null && !isKey(column)) {
        throw new StatementException(
            use.position(),
            "The column "
                + use.field().name()
                + " is not in GROUP BY; add it there, or put it in an aggregate such as max("
                + use.field().name()
                + ")");
      }
    }
    return result;
  }

  /**
   * {@code grouping(...)}: a bit for each argument, set where that key is left out of the group.
   */
  Expression rolledUp(List<Expression> arguments) {
    Calls calls = input.context().calls();
    Expression bits = Literals.of(0L);
    for (Expression argument : arguments) {
      int index = keys.values().indexOf(argument);
      if (index < 0) {
        throw new SkepException("Each argument of grouping must be a key of GROUP BY");
      }
      Expression shifted =
          calls.call("shiftright", groupingId, Literals.of(keys.values().size() - 1 - index));
      bits =
          calls.call(
              "|",
              calls.call("shiftleft", bits, Literals.of(1)),
              calls.call("&", shifted, Literals.of(1L)));
    }
    return bits;
  }

  /** Adds the operators, once every clause has asked for its aggregates. */
  void build() {
    PlanBuilder builder = input.builder();
    List<AggregateCall> calls = aggregates.calls();
    if (groupingId instanceof Column id) {
      new GroupingSets(builder, input.context().columns())
          .build(keyColumns, keys.sets(), id, calls);
      return;
    }
    for (AggregateCall call : calls) {
      builder.prepare(call.arguments());
      builder.prepare(List.of(call.filter()));
    }
    builder.extend(keyColumns);
    List<Column> columns = keyColumns.stream().map(Assignment::column).toList();
    builder.add(
        plan ->
            columns.isEmpty() && calls.isEmpty()
                ? Rows.ONE_EMPTY_ROW.plan()
                : Aggregate.of(plan, columns, calls));
  }
}
