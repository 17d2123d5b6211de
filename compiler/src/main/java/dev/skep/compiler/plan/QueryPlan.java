package dev.skep.compiler.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

  /** The root of each tree: those of the sinks, then the shared ones. */
  public List<Plan> trees() {
    List<Plan> trees = new ArrayList<>();
    for (Sink sink : sinks) {
      trees.add(sink.input());
    }
    trees.addAll(shared.values());
    return trees;
  }

  public Plan sharedPlan(int id) {
    return Objects.requireNonNull(shared.get(id));
  }

  /** The ids of the shared plans that some sink depends on, each before those that it reads. */
  public List<Integer> sharedReadersFirst() {
    Set<Integer> finished = new LinkedHashSet<>();
    for (Sink sink : sinks) {
      addSharedReadBy(sink.input(), finished);
    }
    List<Integer> ids = new ArrayList<>(finished);
    Collections.reverse(ids);
    return ids;
  }

  private void addSharedReadBy(Plan plan, Set<Integer> finished) {
    if (plan instanceof Shared read && !finished.contains(read.id())) {
      addSharedReadBy(sharedPlan(read.id()), finished);
      finished.add(read.id());
    }
    for (Plan child : plan.children()) {
      addSharedReadBy(child, finished);
    }
  }
}
