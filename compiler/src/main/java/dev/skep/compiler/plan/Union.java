package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import java.util.List;

/**
 * All the rows of all its inputs.
 *
 * @param sources for each input, the column of equal type that feeds each output column
 */
public record Union(List<Plan> inputs, List<Column> output, List<List<Column>> sources)
    implements Plan {
  public Union {
    inputs = List.copyOf(inputs);
    output = List.copyOf(output);
    sources = List.copyOf(sources);
  }

  @Override
  public List<Plan> children() {
    return inputs;
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Union(children, output, sources);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
