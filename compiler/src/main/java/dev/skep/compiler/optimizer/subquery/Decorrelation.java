package dev.skep.compiler.optimizer.subquery;

import dev.skep.compiler.optimizer.facts.Uniqueness;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.optimizer.rule.SharedPlans;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Cast;
import dev.skep.runtime.expression.Column;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Frees subqueries from one outer plan's columns, in the cheaper of the two ways that works. */
final class Decorrelation {
  private final Plan outer;
  private final RuleContext context;
  private final SharedPlans shared;
  private final UnaryOperator<Plan> unnestWithin;
  private final Correlation correlation;
  private final ConditionPullUp pullUp;

  /** {@code unnestWithin} removes the subqueries that a freed subquery holds itself. */
  Decorrelation(
      Plan outer, RuleContext context, SharedPlans shared, UnaryOperator<Plan> unnestWithin) {
    this.outer = outer;
    this.context = context;
    this.shared = shared;
    this.unnestWithin = unnestWithin;
    this.correlation = new Correlation(new HashSet<>(outer.output()));
    this.pullUp = new ConditionPullUp(outer, correlation, context.columns());
  }

  boolean isCorrelated(Plan subquery) {
    return correlation.isWithin(subquery);
  }

  JoinSides rows(Plan subquery) {
    JoinSides pulled = pullUp.rows(subquery);
    return finished(pulled != null ? pulled : domainOf(subquery).rows(subquery));
  }

  /** Null unless each outer row is known to get at most one row. */
  @Nullable JoinSides rowsIfUnique(Plan subquery) {
    JoinSides pulled = pullUp.rows(subquery);
    return pulled != null && Uniqueness.matchesAtMostOnce(pulled.leftJoin())
        ? finished(pulled)
        : null;
  }

  /** A global aggregate as one group for each outer row that gives it any input. */
  JoinSides groups(Aggregate global) {
    JoinSides pulled = pullUp.groups(global);
    return pulled != null ? finished(pulled) : wantedGroups(global);
  }

  /** Like {@link #groups}, and computes no group that no outer row asks for. */
  JoinSides wantedGroups(Aggregate global) {
    return finished(
        isCorrelated(global)
            ? domainOf(global).groups(global)
            : new JoinSides(outer, global, List.of()));
  }

  private DomainJoin domainOf(Plan subquery) {
    List<Column> domain = new ArrayList<>(correlation.readBy(subquery));
    // The two zeros are equal as keys, but a subquery can tell them apart, as their texts do.
    List<Assignment> texts =
        domain.stream()
            .filter(
                column ->
                    column.type() == PrimitiveType.DOUBLE || column.type() == PrimitiveType.FLOAT)
            .map(this::asText)
            .toList();
    texts.forEach(text -> domain.add(text.column()));
    return new DomainJoin(shared.share(Project.adding(outer, texts)), domain, context);
  }

  private Assignment asText(Column number) {
    return new Assignment(
        context.columns().column("text", PrimitiveType.STRING),
        Cast.to(PrimitiveType.STRING, number));
  }

  private JoinSides finished(JoinSides sides) {
    return sides.withInner(unnestWithin.apply(sides.inner()));
  }
}
