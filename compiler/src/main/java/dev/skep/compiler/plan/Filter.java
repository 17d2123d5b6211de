package dev.skep.compiler.plan;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.Collection;
import java.util.List;

/** Keeps the rows for which the condition is true. */
public record Filter(Plan input, Expression condition) implements Plan {

  /** The rows for which all the conditions hold; the input itself if there are none. */
  public static Plan of(Plan input, Collection<? extends Expression> conditions) {
    return conditions.isEmpty() ? input : new Filter(input, And.of(conditions));
  }

  @Override
  public List<Column> output() {
    return input.output();
  }

  @Override
  public List<Plan> children() {
    return List.of(input);
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Filter(children.get(0), condition);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
