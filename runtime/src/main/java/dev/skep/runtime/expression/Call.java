package dev.skep.runtime.expression;

import dev.skep.udfs.function.ScalarFunction;
import dev.skep.udfs.type.DataType;
import java.util.List;

/** A call of a scalar function or an operator, with arguments of exactly its parameter types. */
public record Call(ScalarFunction function, List<Expression> arguments) implements Expression {
  public Call {
    arguments = List.copyOf(arguments);
  }

  public String name() {
    return function.signature().name();
  }

  @Override
  public DataType type() {
    return function.signature().resultType();
  }

  @Override
  public List<Expression> children() {
    return arguments;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Call(function, children);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
