package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import java.util.List;

/** Skips {@code offset} rows and keeps the next {@code count}. */
public record Limit(Plan input, long offset, long count) implements Plan {

  /** How many rows of the input are looked at. */
  public long end() {
    return count > Long.MAX_VALUE - offset ? Long.MAX_VALUE : offset + count;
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
    return new Limit(children.get(0), offset, count);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
