package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;

/** Three-valued OR of two or more operands, which are evaluated in order. */
public record Or(List<Expression> operands) implements Expression {
  public Or {
    operands = List.copyOf(operands);
  }

  /** The disjunction of any number of conditions, kept flat. */
  public static Expression of(Collection<? extends Expression> conditions) {
    List<Expression> flat = flatten(conditions);
    return flat.isEmpty() ? Literal.FALSE : flat.size() == 1 ? flat.get(0) : new Or(flat);
  }

  /** The condition's disjuncts; none if it is FALSE. */
  public static List<Expression> split(Expression condition) {
    if (condition instanceof Or or) {
      return flatten(or.operands);
    }
    return condition.equals(Literal.FALSE) ? List.of() : List.of(condition);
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
    return new Or(children);
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
