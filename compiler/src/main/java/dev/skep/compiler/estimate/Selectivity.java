package dev.skep.compiler.estimate;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.In;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.runtime.expression.Or;

/** The share of rows that a condition keeps, judged without seeing any of them. */
final class Selectivity {
  private static final double UNKNOWN = 1.0 / 3;

  private Selectivity() {}

  static double of(Expression condition, Profile input) {
    if (condition instanceof And || condition instanceof Or) {
      boolean and = condition instanceof And;
      double product = 1;
      for (Expression operand : condition.children()) {
        product *= and ? of(operand, input) : 1 - of(operand, input);
      }
      return and ? product : 1 - product;
    }
    if (condition instanceof Not not) {
      return Math.max(0.05, 1 - of(not.operand(), input));
    }
    if (condition instanceof IsNull isNull) {
      return Math.max(0.001, input.of(isNull.operand()).nullShare());
    }
    if (condition instanceof In in) {
      return Math.min(1, in.candidates().size() / input.of(in.operand()).distinct());
    }
    if (condition instanceof Comparison comparison) {
      return of(comparison, input);
    }
    if (condition instanceof Literal) {
      return condition.equals(Literal.TRUE) ? 1 : 0;
    }
    return UNKNOWN;
  }

  private static double of(Comparison comparison, Profile input) {
    if (!comparison.isEquality() && comparison.operator() != Operator.NOT_EQUAL) {
      return UNKNOWN;
    }
    ColumnProfile left = input.of(comparison.left());
    double values =
        comparison.right() instanceof Literal
            ? left.distinct()
            : Math.max(left.domain(), input.of(comparison.right()).domain());
    return comparison.isEquality() ? 1 / values : Math.max(0.5, 1 - 1 / values);
  }
}
