package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import java.util.List;

/** A conversion, written or implied. A value that does not convert becomes NULL. */
public record Cast(Expression operand, DataType type) implements Expression {
  /** The operand as the type, with no node if it has that type already. */
  public static Expression to(DataType type, Expression operand) {
    return operand.type().equals(type) ? operand : new Cast(operand, type);
  }

  @Override
  public List<Expression> children() {
    return List.of(operand);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Cast(children.get(0), type);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
