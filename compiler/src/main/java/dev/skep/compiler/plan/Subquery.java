package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.List;
import java.util.stream.Stream;

/**
 * Adds to each input row the result of a subquery, which may read the columns of this row and of
 * enclosing queries. The optimizer turns it into joins.
 *
 * @param value for {@link Kind#SCALAR} the subquery's column; for {@link Kind#ANY} the condition,
 *     over the columns of both; for {@link Kind#EXISTS}, TRUE
 */
public record Subquery(Plan input, Plan subquery, Kind kind, Expression value, Column result)
    implements Plan {
  /** What is asked of the subquery's rows. */
  public enum Kind {
    /** The value in its one row: NULL if it has none, and an error if it has more. */
    SCALAR,
    /** Whether it has a row. */
    EXISTS,
    /** The three-valued OR of a condition over its rows. IN and ALL are written with it. */
    ANY
  }

  @Override
  public List<Column> output() {
    return Stream.concat(input.output().stream(), Stream.of(result)).toList();
  }

  @Override
  public List<Plan> children() {
    return List.of(input, subquery);
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Subquery(children.get(0), children.get(1), kind, value, result);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
