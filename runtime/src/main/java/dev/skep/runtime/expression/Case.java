package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import java.util.List;
import java.util.stream.Stream;

/**
 * The result beside the first true condition, or else {@code otherwise}. All results have one type,
 * and only the chosen one is evaluated.
 */
public record Case(List<Expression> conditions, List<Expression> results, Expression otherwise)
    implements Expression {
  public Case {
    conditions = List.copyOf(conditions);
    results = List.copyOf(results);
  }

  /** The value where the condition is true, and NULL elsewhere. */
  public static Expression nullUnless(Expression condition, Expression value) {
    return condition.equals(Literal.TRUE)
        ? value
        : new Case(List.of(condition), List.of(value), Literal.nullOf(value.type()));
  }

  @Override
  public DataType type() {
    return otherwise.type();
  }

  @Override
  public List<Expression> children() {
    return Stream.of(conditions, results, List.of(otherwise)).flatMap(List::stream).toList();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Case(
        children.subList(0, conditions.size()),
        children.subList(conditions.size(), children.size() - 1),
        children.get(children.size() - 1));
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
