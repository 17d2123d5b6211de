package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Three-valued AND of two or more operands, which are evaluated in order. */
public record And(List<Expression> operands) implements Expression {
  public And {
    operands = List.copyOf(operands);
  }

  /** The conjunction of any number of conditions, kept flat. */
  public static Expression of(Collection<? extends Expression> conditions) {
    List<Expression> flat = flatten(conditions);
    return flat.isEmpty() ? Literal.TRUE : flat.size() == 1 ? flat.get(0) : new And(flat);
  }

  /** The condition's conjuncts; none if it is TRUE. */
  public static List<Expression> split(Expression condition) {
    if (condition instanceof And and) {
      return flatten(and.operands);
    }
    return condition.equals(Literal.TRUE) ? List.of() : List.of(condition);
  }

  private static List<Expression> flatten(Collection<? extends Expression> conditions) {
    List<Expression> flat = new ArrayList<>(conditions.size());
    for (Expression condition : conditions) {
      flat.addAll(split(condition));
    }
    return Collections.unmodifiableList(flat);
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
