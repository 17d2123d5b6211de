package dev.skep.runtime.expression;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;

/**
 * A comparison of two values of one type. Decimals may differ in precision and scale, and the
 * string types from each other.
 */
public record Comparison(Operator operator, Expression left, Expression right)
    implements Expression {
  /** The relation that is tested. */
  public enum Operator {
    EQUAL("="),
    NOT_EQUAL("<>"),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    /** Equality under which NULL equals NULL, and which is never NULL itself. */
    NULL_SAFE_EQUAL("<=>");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    public String symbol() {
      return symbol;
    }

    /** Whether the relation holds, given the sign of left minus right. */
    public boolean holds(int order) {
      return switch (this) {
        case EQUAL, NULL_SAFE_EQUAL -> order == 0;
        case NOT_EQUAL -> order != 0;
        case LESS -> order < 0;
        case LESS_OR_EQUAL -> order <= 0;
        case GREATER -> order > 0;
        case GREATER_OR_EQUAL -> order >= 0;
      };
    }

    /** The operator that says the same with its operands exchanged. */
    public Operator mirrored() {
      return switch (this) {
        case EQUAL, NOT_EQUAL, NULL_SAFE_EQUAL -> this;
        case LESS -> GREATER;
        case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
        case GREATER -> LESS;
        case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
      };
    }
  }

  @Override
  public DataType type() {
    return PrimitiveType.BOOLEAN;
  }

  @Override
  public List<Expression> children() {
    return List.of(left, right);
  }

  @Override
  public Expression withChildren(List<Expression> children) {
    return new Comparison(operator, children.get(0), children.get(1));
  }

  @Override
  public <R> R accept(ExpressionVisitor<R> visitor) {
    return visitor.visit(this);
  }

  /** Whether this is {@code =} or {@code <=>}. */
  public boolean isEquality() {
    return operator == Operator.EQUAL || operator == Operator.NULL_SAFE_EQUAL;
  }

  /** The same comparison with its operands exchanged. */
  public Comparison mirrored() {
    return new Comparison(operator.mirrored(), /* left= */ right, /* right= */ left);
  }
}
