package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of a plan, and an expression that reads it. Its id alone identifies it within a
 * statement; the name is for people.
 */
public record Column(int id, String name, DataType type) implements Expression {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Column column && id == column.id;
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return name + "#" + id;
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
