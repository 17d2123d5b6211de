package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import java.util.List;

/** Computes new columns from each row. The output is the assigned columns alone. */
public record Project(Plan input, List<Assignment> assignments) implements Plan {
  public Project {
    assignments = List.copyOf(assignments);
  }

  @Override
  public List<Column> output() {
    return assignments.stream().map(Assignment::column).toList();
  }

  @Override
  public List<Plan> children() {
    return List.of(input);
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Project(children.get(0), assignments);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
