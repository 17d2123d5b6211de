package dev.skep.compiler.plan;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * All that one statement computes.
 *
 * @param shared by id, the plans that run once however many {@link Shared} nodes read them
 */
public record QueryPlan(List<Sink> sinks, Map<Integer, Plan> shared) {
  public QueryPlan {
    sinks = List.copyOf(sinks);
    shared = Collections.unmodifiableMap(new TreeMap<>(shared));
  }

  /** Applies {@code rule} to the root of each tree. */
  public QueryPlan mapTrees(UnaryOperator<Plan> rule) {
    Map<Integer, Plan> newShared = new TreeMap<>();
    shared.forEach((id, plan) -> newShared.put(id, rule.apply(plan)));
    return new QueryPlan(
        sinks.stream().map(sink -> sink.withInput(rule.apply(sink.input()))).toList(), newShared);
  }
}
