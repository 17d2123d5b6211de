package dev.skep.compiler.plan;

import dev.skep.runtime.expression.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A relational operator. Columns are known by their ids, never by position, and each is produced at
 * one place in a statement.
 */
public sealed interface Plan
    permits Scan,
        Values,
        Shared,
        Materialized,
        Filter,
        Project,
        Aggregate,
        Expand,
        Window,
        Generate,
        Script,
        Sort,
        Limit,
        Distribute,
        Join,
        Subquery,
        Union {
  List<Column> output();

  List<Plan> children();

  /** This operator over other children, given in the order of {@link #children}. */
  Plan withChildren(List<Plan> children);

  <R> R accept(PlanVisitor<R> visitor);

  /** This operator over what {@code rule} makes of each child; itself if no child changes. */
  default Plan mapChildren(UnaryOperator<Plan> rule) {
    List<Plan> rewritten = new ArrayList<>();
    boolean changed = false;
    for (Plan child : children()) {
      Plan result = rule.apply(child);
      changed |= result != child;
      rewritten.add(result);
    }
    return changed ? withChildren(rewritten) : this;
  }

  /** Applies {@code rule} to every operator, children first. */
  default Plan rewrite(UnaryOperator<Plan> rule) {
    return rule.apply(mapChildren(child -> child.rewrite(rule)));
  }
}
