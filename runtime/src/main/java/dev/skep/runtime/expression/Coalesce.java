package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import java.util.List;

/** The first operand that is not NULL. All have one type, and those after it are not evaluated. */
public record Coalesce(List<Expression> operands) implements Expression {
  public Coalesce {
    operands = List.copyOf(operands);
  }

  @Override
  public DataType type() {
    return operands.get(0).type();
  }

  @Override
  public List<Expression> children() {
    return operands;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Coalesce(children);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
