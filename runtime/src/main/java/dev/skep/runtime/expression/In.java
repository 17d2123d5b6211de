package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;
import java.util.stream.Stream;

/** Three-valued membership in a list of expressions, all of the operand's type. */
public record In(Expression operand, List<Expression> candidates) implements Expression {
  public In {
    candidates = List.copyOf(candidates);
  }

  @Override
  public DataType type() {
    return PrimitiveType.BOOLEAN;
  }

  @Override
  public List<Expression> children() {
    return Stream.concat(Stream.of(operand), candidates.stream()).toList();
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new In(children.get(0), children.subList(1, children.size()));
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
