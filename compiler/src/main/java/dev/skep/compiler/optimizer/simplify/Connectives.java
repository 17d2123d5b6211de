package dev.skep.compiler.optimizer.simplify;

import dev.skep.compiler.optimizer.facts.Effort;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Case;
import dev.skep.runtime.expression.Coalesce;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.In;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.runtime.expression.Or;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The identities of AND, OR and NOT that hold in three-valued logic. */
final class Connectives {
  private Connectives() {}

  /** Simplifies an AND or an OR whose operands are simple already. */
  static Expression simplify(Expression connective) {
    return connective instanceof And
        ? conjunction(connective.children())
        : disjunction(connective.children());
  }

  /** The opposite of a simple condition, with NOT moved as far in as it goes. */
  static Expression negation(Expression condition) {
    if (condition instanceof Not not) {
      return not.operand();
    }
    if (condition instanceof Literal literal) {
      return literal.value() instanceof Boolean value ? truth(!value) : literal;
    }
    if (condition instanceof Comparison test && test.operator() != Operator.NULL_SAFE_EQUAL) {
      return new Comparison(opposite(test.operator()), test.left(), test.right());
    }
    if (condition instanceof And || condition instanceof Or) {
      List<Expression> negated = condition.children().stream().map(Connectives::negation).toList();
      return condition instanceof And ? disjunction(negated) : conjunction(negated);
    }
    return new Not(condition);
  }

  /** A condition that is true for the same rows, but may be false where this one is NULL. */
  static Expression ignoringNull(Expression condition) {
    if (condition instanceof And || condition instanceof Or) {
      List<Expression> operands = new ArrayList<>(condition.children());
      operands.replaceAll(Connectives::ignoringNull);
      return operands.equals(condition.children())
          ? condition
          : simplify(condition.withChildren(operands));
    }
    if (condition instanceof Coalesce first
        && first.operands().size() == 2
        && isNeverTrue(first.operands().get(1))) {
      return ignoringNull(first.operands().get(0));
    }
    if (condition instanceof Comparison test && test.isEquality() && is(test.right(), true)) {
      return ignoringNull(test.left());
    }
    if (condition instanceof Case choice
        && choice.conditions().size() == 1
        && isNeverTrue(choice.otherwise())
        && !Effort.mayFail(choice.results().get(0))) {
      return ignoringNull(
          conjunction(List.of(choice.conditions().get(0), choice.results().get(0))));
    }
    return isNeverTrue(condition) ? Literal.FALSE : condition;
  }

  static boolean is(Expression expression, boolean truth) {
    return expression instanceof Literal literal && Objects.equals(literal.value(), truth);
  }

  static boolean isNeverTrue(Expression expression) {
    return expression instanceof Literal && !is(expression, true);
  }

  private static Expression conjunction(List<Expression> operands) {
    List<Expression> kept = withoutRepeats(And.split(And.of(operands)));
    return kept.contains(Literal.FALSE) && !hasEffects(kept) ? Literal.FALSE : And.of(kept);
  }

  private static Expression disjunction(List<Expression> operands) {
    List<Expression> kept = withoutRepeats(Or.split(Or.of(operands)));
    if (kept.contains(Literal.TRUE) && !hasEffects(kept)) {
      return Literal.TRUE;
    }
    return kept.size() < 2 ? Or.of(kept) : factored(kept);
  }

  /** Takes out what every alternative demands, which is how a join's key gets free of an OR. */
  private static Expression factored(List<Expression> alternatives) {
    Set<Expression> common = new LinkedHashSet<>(And.split(alternatives.get(0)));
    for (int i = 1; i < alternatives.size() && !common.isEmpty(); i++) {
      common.retainAll(new HashSet<>(And.split(alternatives.get(i))));
    }
    common.removeIf(Effort::mayFail);
    if (common.isEmpty()) {
      return asMembership(alternatives);
    }
    List<Expression> rests = new ArrayList<>();
    for (Expression alternative : alternatives) {
      rests.add(And.of(And.split(alternative).stream().filter(c -> !common.contains(c)).toList()));
    }
    return conjunction(List.of(And.of(common), disjunction(rests)));
  }

  /** Writes equalities of one column with constants as IN, which is one look-up. */
  private static Expression asMembership(List<Expression> alternatives) {
    Expression operand = null;
    Set<Expression> constants = new LinkedHashSet<>();
    for (Expression alternative : alternatives) {
      List<Expression> parts = alternative.children();
      boolean equality =
          alternative instanceof In
              || (alternative instanceof Comparison test && test.operator() == Operator.EQUAL);
      if (!equality || !(parts.get(0) instanceof Column column)) {
        return Or.of(alternatives);
      }
      for (Expression candidate : parts.subList(1, parts.size())) {
        if (!(candidate instanceof Literal)
            || !candidate.type().equals(column.type())
            || (operand != null && !operand.equals(column))) {
          return Or.of(alternatives);
        }
        constants.add(candidate);
      }
      operand = column;
    }
    return new In(Objects.requireNonNull(operand), List.copyOf(constants));
  }

  private static List<Expression> withoutRepeats(List<Expression> operands) {
    Set<Expression> seen = new HashSet<>();
    List<Expression> kept = new ArrayList<>();
    for (Expression operand : operands) {
      if (seen.add(operand) || !operand.isDeterministic()) {
        kept.add(operand);
      }
    }
    return kept;
  }

  private static boolean hasEffects(List<Expression> operands) {
    for (Expression operand : operands) {
      if (operand instanceof Literal literal && literal.value() != null) {
        // The operands after the one that decides are never evaluated.
        return false;
      }
      if (!operand.isDeterministic()) {
        return true;
      }
    }
    return false;
  }

  private static Literal truth(boolean value) {
    return value ? Literal.TRUE : Literal.FALSE;
  }

  private static Operator opposite(Operator operator) {
    return switch (operator) {
      case EQUAL -> Operator.NOT_EQUAL;
      case NOT_EQUAL -> Operator.EQUAL;
      case LESS -> Operator.GREATER_OR_EQUAL;
      case LESS_OR_EQUAL -> Operator.GREATER;
      case GREATER -> Operator.LESS_OR_EQUAL;
      case GREATER_OR_EQUAL -> Operator.LESS;
      case NULL_SAFE_EQUAL -> throw new IllegalArgumentException("<=> has no opposite");
    };
  }
}
