package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import java.util.List;

/** Puts all rows in one order. The order lasts through projections, filters and limits above it. */
public record Sort(Plan input, List<SortKey> keys) implements Plan {
  public Sort {
    keys = List.copyOf(keys);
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
    return new Sort(children.get(0), keys);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
