package dev.skep.compiler.plan;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of two inputs for which the condition is true. A cross join's is TRUE.
 *
 * @param mark the result of a {@link JoinKind#MARK} join, and null for any other
 */
public record Join(
    JoinKind kind, Plan left, Plan right, Expression condition, @Nullable Column mark)
    implements Plan {

  /** A join of any kind but MARK, on all the conditions. */
  public static Join of(
      JoinKind kind, Plan left, Plan right, Collection<? extends Expression> conditions) {
    return new Join(kind, left, right, And.of(conditions), null);
  }

  public Join withKind(JoinKind other) {
    return new Join(other, left, right, condition, other == JoinKind.MARK ? mark : null);
  }

  /** Whether the left side's columns are made NULL in some rows. */
  public boolean padsLeft() {
    return kind.keepsUnmatchedRight();
  }

  /** Whether the right side's columns are made NULL in some rows. */
  public boolean padsRight() {
    return kind == JoinKind.LEFT || kind == JoinKind.FULL;
  }

  @Override
  public List<Column> output() {
    List<Column> output = new ArrayList<>(left.output());
    if (kind.outputsRight()) {
      output.addAll(right.output());
    } else if (mark != null) {
      output.add(mark);
    }
    return Collections.unmodifiableList(output);
  }

  @Override
  public List<Plan> children() {
    return List.of(left, right);
  }

  @Override
  public Plan withChildren(List<Plan> children) {
    return new Join(kind, children.get(0), children.get(1), condition, mark);
  }

  @Override
  public <R> R accept(PlanVisitor<R> visitor) {
    return visitor.visit(this);
  }
}
