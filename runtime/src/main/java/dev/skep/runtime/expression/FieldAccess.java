package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.StructType;
import java.util.List;

/** One field of a struct. */
public record FieldAccess(Expression struct, int index) implements Expression {
  @Override
  public DataType type() {
    return ((StructType) struct.type()).fields().get(index).type();
  }

  @Override
  public List<Expression> children() {
    return List.of(struct);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new FieldAccess(children.get(0), index);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
