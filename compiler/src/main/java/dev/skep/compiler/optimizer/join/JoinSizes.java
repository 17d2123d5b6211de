package dev.skep.compiler.optimizer.join;

import dev.skep.compiler.estimate.Costs;
import dev.skep.compiler.estimate.Estimator;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Join;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Scan;
import dev.skep.compiler.plan.Shared;
import dev.skep.compiler.plan.Window;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Estimates the join of any set of a graph's relations, whatever the order within it. */
final class JoinSizes {
  private static final double UNKNOWN_SHARE = 1.0 / 3;

  /**
   * The equalities between two relations.
   *
   * @param shareByClass for each class of equal keys that both have, its selectivity alone
   * @param share that of them all, which may be far above the product
   */
  private record Edge(int first, int second, Map<Integer, Double> shareByClass, double share) {}

  private final JoinGraph graph;
  private final Estimator estimator;
  private final double[] factors;
  private final double[] widths;
  private final double[] conditionShares;
  private long needingJob;
  private final List<Edge> edges = new ArrayList<>();
  private final Map<Long, Double> rowsBySet = new HashMap<>();

  /** {@code wanted} are the columns that the joins must carry to their end. */
  JoinSizes(JoinGraph graph, Set<Column> wanted, Estimator estimator) {
    this.graph = graph;
    this.estimator = estimator;
    int count = graph.relations().size();
    factors = new double[count];
    widths = new double[count];
    for (int i = 0; i < count; i++) {
      Join attachment = graph.relations().get(i).attachment();
      factors[i] =
          attachment == null
              ? estimator.rows(plan(i))
              : estimator.rows(attachment) / estimator.rows(attachment.left());
      widths[i] =
          estimator.width(plan(i), plan(i).output().stream().filter(wanted::contains).toList());
      if (plan(i).anyNode(this::needsJob)) {
        needingJob |= 1L << i;
      }
      for (int j = 0; j < i; j++) {
        addEdge(j, i);
      }
    }
    // Compound keys first, then the weakest: what follows from edges already taken is left out.
    edges.sort(
        Comparator.<Edge>comparingInt(edge -> -edge.shareByClass().size())
            .thenComparingDouble(edge -> -edge.share()));
    conditionShares = graph.conditions().stream().mapToDouble(this::share).toArray();
  }

  double rows(long set) {
    Double known = rowsBySet.get(set);
    if (known == null) {
      known =
          Long.bitCount(set) == 1
              ? estimator.rows(plan(Long.numberOfTrailingZeros(set)))
              : joinedRows(set);
      rowsBySet.put(set, known);
    }
    return known;
  }

  /** Whether the set is more work than a task would do to build a hash table for itself. */
  boolean needsJob(long set) {
    return (set & needingJob) != 0;
  }

  private boolean needsJob(Plan node) {
    return node instanceof Scan scan
        ? estimator.scannedBytes(scan) > Costs.RESCANNED_BYTES
        : node instanceof Aggregate || node instanceof Window || node instanceof Shared;
  }

  double bytes(long set) {
    if (Long.bitCount(set) == 1) {
      return estimator.bytes(plan(Long.numberOfTrailingZeros(set)));
    }
    double width = Long.BYTES;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      width += widths[Long.numberOfTrailingZeros(rest)];
    }
    return rows(set) * width;
  }

  /** Works in logarithms, since the product of many tables' sizes would overflow. */
  private double joinedRows(long set) {
    double logarithm = 0;
    for (long rest = set; rest != 0; rest &= rest - 1) {
      logarithm += Math.log(factors[Long.numberOfTrailingZeros(rest)]);
    }
    for (int i = 0; i < conditionShares.length; i++) {
      if (JoinGraph.contains(set, graph.conditions().get(i).relations())) {
        logarithm += Math.log(conditionShares[i]);
      }
    }
    long[][] linked = new long[graph.equalKeys().size()][factors.length];
    for (Edge edge : edges) {
      if (JoinGraph.contains(set, 1L << edge.first() | 1L << edge.second())) {
        logarithm += Math.log(newShare(edge, linked));
      }
    }
    return Math.max(1, Math.min(1e100, Math.exp(logarithm)));
  }

  /**
   * The selectivity of those of the edge's equalities that do not follow from earlier edges.
   *
   * @param linked by class and relation, the relations that are known to agree with it
   */
  private static double newShare(Edge edge, long[][] linked) {
    double product = 1;
    int taken = 0;
    for (Map.Entry<Integer, Double> entry : edge.shareByClass().entrySet()) {
      long[] agreeing = linked[entry.getKey()];
      if ((agreeing[edge.first()] & 1L << edge.second()) == 0) {
        long all =
            agreeing[edge.first()]
                | agreeing[edge.second()]
                | 1L << edge.first()
                | 1L << edge.second();
        for (long rest = all; rest != 0; rest &= rest - 1) {
          agreeing[Long.numberOfTrailingZeros(rest)] = all;
        }
        product *= entry.getValue();
        taken++;
      }
    }
    return taken == edge.shareByClass().size() ? edge.share() : Math.max(product, edge.share());
  }

  private void addEdge(int first, int second) {
    Map<Integer, Double> shareByClass = new HashMap<>();
    List<Expression> equalities = new ArrayList<>();
    for (int i = 0; i < graph.equalKeys().size(); i++) {
      Expression left = keyIn(graph.equalKeys().get(i), first);
      Expression right = keyIn(graph.equalKeys().get(i), second);
      if (left != null && right != null) {
        Expression equality = new Comparison(Operator.EQUAL, left, right);
        equalities.add(equality);
        shareByClass.put(i, estimator.share(plan(first), plan(second), equality));
      }
    }
    if (!equalities.isEmpty()) {
      double share = estimator.share(plan(first), plan(second), And.of(equalities));
      edges.add(new Edge(first, second, shareByClass, share));
    }
  }

  private double share(JoinGraph.Condition condition) {
    long set = condition.relations();
    if (Long.bitCount(set) != 2) {
      return UNKNOWN_SHARE;
    }
    Plan first = plan(Long.numberOfTrailingZeros(set));
    Plan second = plan(Long.numberOfTrailingZeros(set & (set - 1)));
    return estimator.share(first, second, condition.test());
  }

  private static @Nullable Expression keyIn(List<JoinGraph.Key> keys, int relation) {
    for (JoinGraph.Key key : keys) {
      if (key.relation() == relation) {
        return key.value();
      }
    }
    return null;
  }

  private Plan plan(int relation) {
    return graph.relations().get(relation).plan();
  }
}
