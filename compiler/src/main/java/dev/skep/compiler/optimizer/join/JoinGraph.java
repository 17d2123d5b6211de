package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.plan.Filter;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.spec.JoinKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A tree of joins taken apart into its relations and the conditions between them. A set of
 * relations is a {@code long} with a bit for each.
 */
final class JoinGraph {
  /**
   * One input of the joins.
   *
   * @param attachment the left, semi, anti or mark join of which this is the right side, if it is.
   *     Such a join commutes with the others, once its left side has what its condition reads.
   */
  record Relation(Plan plan, @Nullable Join attachment) {}

  /** An expression over one relation. */
  record Key(Expression value, int relation) {}

  /** A conjunct, and the relations that it reads. */
  record Condition(Expression test, long relations) {}

  private final List<Relation> relations = new ArrayList<>();
  private final Map<Column, Integer> relationByColumn = new HashMap<>();
  private final List<List<Key>> equalKeys = new ArrayList<>();
  private final List<Condition> conditions = new ArrayList<>();

  /** The root must be one of which {@link #startsAt} holds. */
  JoinGraph(Plan root) {
    List<Expression> conjuncts = new ArrayList<>();
    takeApart(root, conjuncts);
    conjuncts.forEach(this::addConjunct);
  }

  /** Whether the plan is a tree of joins that can be reordered, and not too large for that. */
  static boolean startsAt(Plan plan) {
    int count = relationCount(plan);
    return count > 1 && count <= Long.SIZE;
  }

  /** The same tree of joins over other relations. */
  static Plan mapRelations(Plan plan, UnaryOperator<Plan> rule) {
    if (!isInterior(plan)) {
      return rule.apply(plan);
    }
    if (plan instanceof Join join && join.kind() != JoinKind.INNER) {
      return join.withChildren(List.of(mapRelations(join.left(), rule), rule.apply(join.right())));
    }
    return plan.mapChildren(child -> mapRelations(child, rule));
  }

  static boolean contains(long set, long subset) {
    return (subset & ~set) == 0;
  }

  List<Relation> relations() {
    return relations;
  }

  /** The classes of expressions that must all be equal. */
  List<List<Key>> equalKeys() {
    return equalKeys;
  }

  /** The conjuncts that the classes do not cover. */
  List<Condition> conditions() {
    return conditions;
  }

  long relationsOf(Expression expression) {
    long set = 0;
    for (Column column : expression.columns()) {
      set |= 1L << Objects.requireNonNull(relationByColumn.get(column));
    }
    return set;
  }

  /** The expression as a key, if it reads one relation, and that is joined as an inner one. */
  @Nullable Key keyOf(Expression expression) {
    long set = relationsOf(expression);
    int first = Long.numberOfTrailingZeros(set);
    return Long.bitCount(set) == 1 && relations.get(first).attachment() == null
        ? new Key(expression, first)
        : null;
  }

  /** The key's class; just the key if it is in none. */
  List<Key> keysEqualTo(Key key) {
    for (List<Key> keys : equalKeys) {
      if (keys.contains(key)) {
        return keys;
      }
    }
    return List.of(key);
  }

  private static boolean isInterior(Plan plan) {
    if (plan instanceof Join join) {
      return !join.padsLeft() && join.condition().isDeterministic();
    }
    boolean transparent =
        (plan instanceof Filter filter && filter.condition().isDeterministic())
            || (plan instanceof Project project && project.definitions().isEmpty());
    return transparent && isInterior(plan.children().get(0));
  }

  private static int relationCount(Plan plan) {
    if (!isInterior(plan)) {
      return 1;
    }
    int count = relationCount(plan.children().get(0));
    if (plan instanceof Join join) {
      count += join.kind() == JoinKind.INNER ? relationCount(join.right()) : 1;
    }
    return count;
  }

  private void takeApart(Plan plan, List<Expression> conjuncts) {
    if (!isInterior(plan)) {
      addRelation(plan, null);
      return;
    }
    takeApart(plan.children().get(0), conjuncts);
    if (plan instanceof Join join && join.kind() != JoinKind.INNER) {
      addRelation(join.right(), join);
    } else if (plan instanceof Join join) {
      takeApart(join.right(), conjuncts);
      conjuncts.addAll(And.split(join.condition()));
    } else if (plan instanceof Filter filter) {
      conjuncts.addAll(And.split(filter.condition()));
    }
  }

  private void addRelation(Plan plan, @Nullable Join attachment) {
    for (Column column : plan.output()) {
      relationByColumn.put(column, relations.size());
    }
    if (attachment != null && attachment.mark() != null) {
      relationByColumn.put(attachment.mark(), relations.size());
    }
    relations.add(new Relation(plan, attachment));
  }

  private void addConjunct(Expression conjunct) {
    if (conjunct instanceof Comparison test && test.operator() == Operator.EQUAL) {
      Key left = keyOf(test.left());
      Key right = keyOf(test.right());
      if (left != null && right != null && left.relation() != right.relation()) {
        unite(keysEqualTo(left), keysEqualTo(right));
        return;
      }
    }
    long read = relationsOf(conjunct);
    // The first relation is always an inner one, and so can take a condition that reads none.
    conditions.add(new Condition(conjunct, read == 0 ? 1 : read));
  }

  private void unite(List<Key> first, List<Key> second) {
    Set<Key> united = new LinkedHashSet<>(first);
    united.addAll(second);
    equalKeys.remove(first);
    equalKeys.remove(second);
    equalKeys.add(List.copyOf(united));
  }
}
