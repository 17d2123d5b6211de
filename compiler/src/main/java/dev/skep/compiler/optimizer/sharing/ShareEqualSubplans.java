package dev.skep.compiler.optimizer.sharing;

import dev.skep.compiler.optimizer.rule.Rule;
import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.optimizer.rule.SharedPlans;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.ColumnAllocator;
import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.QueryPlan;
import dev.skep.compiler.plan.Scan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Window;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Runs once what a statement computes more than once, as it does a view or a CTE used twice. */
public final class ShareEqualSubplans implements Rule {
  private final Predicate<Plan> isCandidate;

  private ShareEqualSubplans(Predicate<Plan> isCandidate) {
    this.isCandidate = isCandidate;
  }

  /**
   * For use before filters move: once each reader's own have sunk into its copy of an aggregate,
   * the copies differ.
   */
  public static Rule aggregates() {
    return new ShareEqualSubplans(node -> node instanceof Aggregate);
  }

  /** For use after filters have moved, when equal joins are known to do equal work. */
  public static Rule any() {
    return new ShareEqualSubplans(
        node ->
            node instanceof Aggregate
                || node instanceof Join
                || node instanceof Window
                || (node instanceof Filter filter && filter.input() instanceof Window));
  }

  @Override
  public QueryPlan apply(QueryPlan query, RuleContext context) {
    if (!readsAnythingTwice(query)) {
      return query;
    }
    Extraction extraction = new Extraction(query, context.columns());
    return extraction.plans.mapTrees(query, extraction::extract);
  }

  private static boolean readsAnythingTwice(QueryPlan query) {
    Set<String> seen = new HashSet<>();
    return !query.shared().isEmpty()
        || query.trees().stream()
            .anyMatch(
                tree ->
                    tree.anyNode(
                        node ->
                            node instanceof Scan scan
                                && !seen.add(scan.table().name().toString())));
  }

  private final class Extraction {
    private final PlanShapes shapes = new PlanShapes();
    private final Map<Integer, Integer> occurrences = new HashMap<>();
    private final Map<Integer, Shared> readersByShape = new HashMap<>();
    private final SharedPlans plans;

    Extraction(QueryPlan query, ColumnAllocator columns) {
      plans = new SharedPlans(query, columns);
      query.trees().forEach(this::count);
    }

    /** What lies within a repeated candidate will run once, so only its first copy is entered. */
    private void count(Plan plan) {
      if (!isCandidate.test(plan) || occurrences.merge(shapes.of(plan), 1, Integer::sum) == 1) {
        plan.children().forEach(this::count);
      }
    }

    Plan extract(Plan plan) {
      int shape = shapes.of(plan);
      if (occurrences.getOrDefault(shape, 0) < 2) {
        return plan.mapChildren(this::extract);
      }
      Shared first = readersByShape.get(shape);
      if (first != null) {
        return new Shared(first.id(), plan.output(), first.sources());
      }
      Shared reader = plans.share(plan.mapChildren(this::extract));
      readersByShape.put(shape, reader);
      return reader;
    }
  }
}
