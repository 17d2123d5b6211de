package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;

/** Evaluates expressions that stand where no rows are read. */
final class Constants {
  private Constants() {}

  static Literal value(Expr written, Context context) {
    Expression value =
        Clause.over("a constant", Rows.ONE_EMPTY_ROW, Surroundings.of(context)).value(written);
    if (!value.columns().isEmpty()) {
      throw new StatementException(written.position(), "This value must be a constant");
    }
    return Mistakes.at(written.position(), () -> context.calls().evaluate(value));
  }
}
