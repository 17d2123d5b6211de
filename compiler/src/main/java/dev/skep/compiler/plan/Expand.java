package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.List;

/** Gives a row for each projection of each input row, as grouping sets need. */
public record Expand(Plan input, List<Column> output, List<List<Expression>> projections)
    implements Plan {
  public Expand {
    output = List.copyOf(output);
    projections = List.copyOf(projections);
  }

  @Override
  public List<Plan> children() {
    return List.of(input);
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Expand(children.get(0), output, projections);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
