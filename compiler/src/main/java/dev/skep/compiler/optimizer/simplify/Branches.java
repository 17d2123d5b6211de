package dev.skep.compiler.optimizer.simplify;

import dev.skep.runtime.expression.Case;
import dev.skep.runtime.expression.Coalesce;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Removes the branches of CASE and COALESCE that no row takes. */
final class Branches {
  private Branches() {}

  static Expression simplify(Case choice) {
    List<Expression> conditions = new ArrayList<>();
    List<Expression> results = new ArrayList<>();
    Expression otherwise = choice.otherwise();
    for (int i = 0; i < choice.conditions().size(); i++) {
      Expression condition = Connectives.ignoringNull(choice.conditions().get(i));
      if (Connectives.is(condition, true)) {
        otherwise = choice.results().get(i);
        break;
      }
      if (!Connectives.isNeverTrue(condition)) {
        conditions.add(condition);
        results.add(choice.results().get(i));
      }
    }
    boolean allAlike =
        otherwise instanceof Literal
            && Collections.frequency(results, otherwise) == results.size()
            && choice.isDeterministic();
    return conditions.isEmpty() || allAlike ? otherwise : new Case(conditions, results, otherwise);
  }

  static Expression simplify(Coalesce coalesce) {
    List<Expression> operands = new ArrayList<>();
    for (Expression operand : coalesce.operands()) {
      if (!(operand instanceof Literal literal)) {
        operands.add(operand);
      } else if (literal.value() != null) {
        operands.add(operand);
        break;
      }
    }
    if (operands.isEmpty()) {
      return Literal.nullOf(coalesce.type());
    }
    return operands.size() == 1 ? operands.get(0) : new Coalesce(operands);
  }
}
