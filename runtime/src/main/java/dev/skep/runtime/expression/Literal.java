package dev.skep.runtime.expression;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A constant: a boxed value that is not borrowed, or null for NULL. */
public record Literal(DataType type, @Nullable Object value) implements Expression {
  public static final Literal TRUE = new Literal(PrimitiveType.BOOLEAN, true);
  public static final Literal FALSE = new Literal(PrimitiveType.BOOLEAN, false);

  public static Literal nullOf(DataType type) {
    return new Literal(type, null);
  }

  /** Each of the columns with a NULL of its type. */
  public static Map<Column, Literal> nullsFor(List<Column> columns) {
    return Column.paired(columns, columns.stream().map(column -> nullOf(column.type())).toList());
  }

  @Override
  public Argument asArgument() {
    return Argument.constant(type, value);
  }

  @Override
  public List<Expression> children() {
    return List.of();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return this;
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
