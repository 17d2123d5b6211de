package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the plan of a chosen order, with each condition at the first join that can test it. */
record JoinAssembly(JoinGraph graph, JoinSizes sizes) {
  Plan plan(JoinTree tree) {
    if (tree.isLeaf()) {
      List<Expression> tests = equalitiesWithin(tree.first());
      tests.addAll(conditionsCompletedBy(tree.relations(), 0, 0));
      return Filter.of(graph.relations().get(tree.first()).plan(), tests);
    }
    JoinTree left = tree.sides().get(0);
    JoinTree right = tree.sides().get(1);
    Join attachment = right.isLeaf() ? graph.relations().get(right.first()).attachment() : null;
    if (attachment != null) {
      Plan joined = attachment.withChildren(List.of(plan(left), attachment.right()));
      return Filter.of(joined, conditionsCompletedBy(tree.relations(), left.relations(), 0));
    }
    List<Expression> tests = equalitiesBetween(left.relations(), right.relations());
    tests.addAll(conditionsCompletedBy(tree.relations(), left.relations(), right.relations()));
    return Join.of(JoinKind.INNER, plan(left), plan(right), tests);
  }

  /** Those that the set can test, and that neither of its two parts has tested. */
  private List<Expression> conditionsCompletedBy(long set, long first, long second) {
    List<Expression> tests = new ArrayList<>();
    for (JoinGraph.Condition condition : graph.conditions()) {
      long read = condition.relations();
      if (JoinGraph.contains(set, read)
          && !JoinGraph.contains(first, read)
          && !JoinGraph.contains(second, read)) {
        tests.add(condition.test());
      }
    }
    return tests;
  }

  /** One equality for each class is enough, since the keys within each side are equal already. */
  private List<Expression> equalitiesBetween(long leftSet, long rightSet) {
    List<Expression> equalities = new ArrayList<>();
    for (List<JoinGraph.Key> keys : graph.equalKeys()) {
      JoinGraph.Key left = ofLargestRelation(keys, leftSet);
      JoinGraph.Key right = ofLargestRelation(keys, rightSet);
      if (left != null && right != null) {
        equalities.add(new Comparison(Operator.EQUAL, left.value(), right.value()));
      }
    }
    return equalities;
  }

  private List<Expression> equalitiesWithin(int relation) {
    List<Expression> equalities = new ArrayList<>();
    for (List<JoinGraph.Key> keys : graph.equalKeys()) {
      List<JoinGraph.Key> own = keys.stream().filter(key -> key.relation() == relation).toList();
      for (int i = 1; i < own.size(); i++) {
        equalities.add(new Comparison(Operator.EQUAL, own.get(0).value(), own.get(i).value()));
      }
    }
    return equalities;
  }

  /** The largest relation is the one that streams, so its key is at hand without being carried. */
  private JoinGraph.@Nullable Key ofLargestRelation(List<JoinGraph.Key> keys, long set) {
    JoinGraph.Key chosen = null;
    for (JoinGraph.Key key : keys) {
      long relation = 1L << key.relation();
      if (JoinGraph.contains(set, relation)
          && (chosen == null || sizes.rows(relation) > sizes.rows(1L << chosen.relation()))) {
        chosen = key;
      }
    }
    return chosen;
  }
}
