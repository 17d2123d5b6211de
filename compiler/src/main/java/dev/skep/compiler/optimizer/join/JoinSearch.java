package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.estimate.Costs;
import dev.skep.compiler.optimizer.facts.Uniqueness;
import dev.skep.compiler.plan.Join;
import dev.skep.runtime.expression.Comparison;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a cheap order for a graph's joins. While there are too many parts to try every order, the
 * two with the smallest join are merged; the rest is dynamic programming over sets of parts. A
 * product is formed only when no key is left.
 */
final class JoinSearch {
  private static final int MOST_PARTS_SEARCHED = 9;

  private final JoinGraph graph;
  private final JoinSizes sizes;

  /** For each attached relation, those that its left side must hold. */
  private final long[] required;

  private long attached;

  JoinSearch(JoinGraph graph, JoinSizes sizes) {
    this.graph = graph;
    this.sizes = sizes;
    required = new long[graph.relations().size()];
    for (int i = 0; i < required.length; i++) {
      Join attachment = graph.relations().get(i).attachment();
      if (attachment != null) {
        attached |= 1L << i;
        required[i] = graph.relationsOf(attachment.condition()) & ~(1L << i);
      }
    }
  }

  JoinTree best() {
    List<JoinTree> parts = new ArrayList<>();
    for (int i = 0; i < required.length; i++) {
      long set = 1L << i;
      parts.add(new JoinTree(set, neighbours(i), sizes.rows(set), sizes.bytes(set), 0, List.of()));
    }
    while (true) {
      JoinTree whole = parts.size() <= MOST_PARTS_SEARCHED ? exhaustively(parts) : null;
      if (whole != null) {
        return whole;
      }
      JoinTree merged = smallestJoin(parts);
      parts.removeIf(part -> JoinGraph.contains(merged.relations(), part.relations()));
      parts.add(merged);
    }
  }

  /** Null if the parts cannot all be joined without a product. */
  private @Nullable JoinTree exhaustively(List<JoinTree> parts) {
    @Nullable JoinTree[] best = new JoinTree[1 << parts.size()];
    for (int i = 0; i < parts.size(); i++) {
      best[1 << i] = parts.get(i);
    }
    for (int set = 3; set < best.length; set++) {
      // Later parts are tried on the right first, so that a tie keeps the order as written.
      for (int some = (set - 1) & set; some > 0; some = (some - 1) & set) {
        JoinTree left = best[set & ~some];
        JoinTree right = best[some];
        if (left != null && right != null && isAllowed(left, right) && hasKey(left, right)) {
          JoinTree known = best[set];
          if (known == null || cost(left, right, known.rows()) < known.cost()) {
            best[set] = join(left, right);
          }
        }
      }
    }
    return best[best.length - 1];
  }

  private JoinTree smallestJoin(List<JoinTree> parts) {
    List<JoinTree> keyed = new ArrayList<>();
    List<JoinTree> products = new ArrayList<>();
    for (JoinTree left : parts) {
      for (JoinTree right : parts) {
        if (left.relations() != right.relations() && isAllowed(left, right)) {
          if (hasKey(left, right)) {
            keyed.add(join(left, right));
          } else if (keyed.isEmpty()) {
            products.add(join(left, right));
          }
        }
      }
    }
    return Collections.min(
        keyed.isEmpty() ? products : keyed,
        Comparator.comparingDouble(JoinTree::rows).thenComparingDouble(JoinTree::cost));
  }

  /**
   * An attached relation stays on the right, and needs on its left all that its condition reads.
   */
  private boolean isAllowed(JoinTree left, JoinTree right) {
    return !isAttached(left)
        && (!isAttached(right) || JoinGraph.contains(left.relations(), required[right.first()]));
  }

  private boolean isAttached(JoinTree tree) {
    return JoinGraph.contains(attached, tree.relations());
  }

  private boolean hasKey(JoinTree left, JoinTree right) {
    return isAttached(right)
        || (left.neighbours() & right.relations()) != 0
        || (right.neighbours() & left.relations()) != 0;
  }

  private long neighbours(int relation) {
    if (Uniqueness.hasAtMostOneRow(graph.relations().get(relation).plan())) {
      // A product with one row multiplies nothing, and so may stand anywhere.
      return -1;
    }
    long neighbours = 0;
    for (List<JoinGraph.Key> keys : graph.equalKeys()) {
      long members = 0;
      for (JoinGraph.Key key : keys) {
        members |= 1L << key.relation();
      }
      neighbours |= (members & 1L << relation) != 0 ? members : 0;
    }
    for (JoinGraph.Condition condition : graph.conditions()) {
      if (condition.test() instanceof Comparison test
          && test.isEquality()
          && Long.bitCount(condition.relations()) == 2
          && graph.relationsOf(test.left()) == 1L << relation) {
        neighbours |= graph.relationsOf(test.right());
      }
    }
    return neighbours;
  }

  private JoinTree join(JoinTree left, JoinTree right) {
    long set = left.relations() | right.relations();
    double rows = sizes.rows(set);
    long neighbours = keyNeighbours(left) | keyNeighbours(right);
    return new JoinTree(
        set, neighbours, rows, sizes.bytes(set), cost(left, right, rows), List.of(left, right));
  }

  private static long keyNeighbours(JoinTree tree) {
    return tree.isLeaf() && tree.neighbours() == -1 ? 0 : tree.neighbours();
  }

  private double cost(JoinTree left, JoinTree right, double rows) {
    double own;
    if (right.bytes() <= Costs.BROADCAST_BYTES) {
      // The left side's rows may have to be stored until the right side is ready.
      double held = sizes.needsJob(right.relations()) ? Costs.PASSED_ROW : 0;
      own = building(right) + left.rows() * (Costs.probe(right.rows()) + held);
    } else if (isAttached(right) && left.bytes() <= Costs.BROADCAST_BYTES) {
      // The right side is filtered by the left's keys before it is shuffled.
      own =
          2 * Costs.JOB
              + left.rows() * 2 * Costs.SHUFFLED_ROW
              + right.rows() * Costs.probe(left.rows());
    } else {
      // A reducer holds the right rows of a key while the left ones stream by.
      own =
          Costs.JOB
              + (left.rows() + right.rows()) * Costs.SHUFFLED_ROW
              + left.bytes()
              + 2 * right.bytes();
    }
    return left.cost() + right.cost() + own + rows * Costs.PASSED_ROW;
  }

  /** A side that is a join of large tables must wait for a wave of its own. */
  private double building(JoinTree side) {
    double wait =
        side.isLeaf() ? 0 : sizes.needsJob(side.relations()) ? Costs.JOB / 2 : Costs.JOB / 60;
    return side.rows() * Costs.INSERTED_ROW + 3 * Costs.transfer(side.rows(), side.bytes()) + wait;
  }
}
