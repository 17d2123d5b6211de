package dev.skep.compiler.analysis;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Expressions whose values are at hand as columns. */
final class Replacements {
  private final Map<Expression, Column> columns = new HashMap<>();

  /** Hashing a tree at each of its nodes is wasted if only columns are replaced. */
  private boolean hasTrees;

  /** Notes the column that holds a value, unless one is known. */
  void add(Expression value, Column column) {
    columns.putIfAbsent(value, column);
    hasTrees |= !value.children().isEmpty();
  }

  boolean covers(Expression value) {
    return columns.containsKey(value);
  }

  /**
   * The expression with its largest known parts replaced. A constant stays as it is, even where a
   * grouping set leaves it out.
   */
  Expression apply(Expression expression) {
    if (expression instanceof Literal) {
      return expression;
    }
    Column column = hasTrees || expression.children().isEmpty() ? columns.get(expression) : null;
    if (column != null || expression.children().isEmpty()) {
      return column != null ? column : expression;
    }
    List<Expression> children = new ArrayList<>();
    for (Expression child : expression.children()) {
      children.add(apply(child));
    }
    return expression.withChildren(children);
  }
}
