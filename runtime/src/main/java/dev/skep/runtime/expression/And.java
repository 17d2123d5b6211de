package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.Collection;
import java.util.List;

/** Three-valued AND of two or more operands, which are evaluated in order. */
public record And(List<Expression> operands) implements Expression {
  public And {
    operands = List.copyOf(operands);
  }

  /** The conjunction of any number of conditions, kept flat. */
  public static Expression of(Collection<? extends Expression> conditions) {
    List<Expression> flat =
        conditions.stream().flatMap(condition -> split(condition).stream()).toList();
    return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.get(0) : new And(flat);
  }

  /** The condition's conjuncts; none if it is TRUE. */
  public static List<Expression> split(Expression condition) {
    if (condition instanceof And and) {
      return and.operands.stream().flatMap(operand -> split(operand).stream()).toList();
    }
    return condition.equals(Literal.TRUE) ? List.of() : List.of(condition);
  }

  @Override
  public DataType type() {
    return PrimitiveType.BOOLEAN;
  }

  @Override
  public List<Expression> children() {
    return operands;
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new And(children);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
