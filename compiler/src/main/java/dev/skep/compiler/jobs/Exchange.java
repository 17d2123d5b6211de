package dev.skep.compiler.jobs;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.spec.Channel;
import dev.skep.runtime.spec.JoinSide;
import dev.skep.runtime.spec.RecordLayout;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A planned channel of the shuffle, with the map work that feeds it.
 *
 * @param sides one, or a join's left and right
 * @param keepers flows of other exchanges, partitioned as this one is, that end by keeping rows for
 *     this one's steps
 */
record Exchange(
    List<Side> sides,
    Channel.@Nullable MergeJoin join,
    int reducers,
    Routing routing,
    long bytes,
    List<Flow> keepers)
    implements Flow.Origin {
  /** How a row's reducer is chosen. All ways but the first need a sample of the first side. */
  enum Routing {
    /** By the hash of its partitioning columns, or in turn if it has none. */
    PLAIN,
    /** Likewise, but a join's hot keys are shared among all reducers. */
    HOT_KEYS_APART,
    /** By ranges of the key. */
    RANGES
  }

  /** Flows whose rows enter the channel in one way. */
  record Side(
      List<Flow> flows, RecordLayout layout, List<Column> partitionBy, @Nullable JoinSide role) {
    Side withFlows(List<Flow> newFlows) {
      return new Side(newFlows, layout, partitionBy, role);
    }

    private Side partitionedBy(List<Integer> positions) {
      JoinSide gathered =
          role == null
              ? null
              : new JoinSide(role.right(), role.strictKeys(), role.preserved(), false);
      return new Side(flows, layout, positions.stream().map(partitionBy::get).toList(), gathered);
    }
  }

  /** All the map work that this exchange's steps depend on. */
  Stream<Flow> feeders() {
    return Stream.concat(
        sides.stream().flatMap(side -> side.flows.stream()),
        keepers.stream().flatMap(keeper -> ((Exchange) keeper.origin()).feeders()));
  }

  Exchange withSides(List<Side> newSides) {
    return new Exchange(newSides, join, reducers, routing, bytes, keepers);
  }

  Exchange after(Flow keeper) {
    return new Exchange(
        sides,
        join,
        reducers,
        routing,
        bytes,
        Stream.concat(keepers.stream(), Stream.of(keeper)).toList());
  }

  Exchange withReducers(int count) {
    return new Exchange(
        sides, join, count, routing, bytes, mapKeepers(other -> other.withReducers(count)));
  }

  /**
   * This exchange with only some of its partitioning columns, and every row where those send it.
   * Rows that were together stay together, so the steps planned so far remain right.
   */
  Exchange partitionedBy(List<Integer> positions) {
    return new Exchange(
        sides.stream().map(side -> side.partitionedBy(positions)).toList(),
        join,
        reducers,
        Routing.PLAIN,
        bytes,
        mapKeepers(other -> other.partitionedBy(positions)));
  }

  private List<Flow> mapKeepers(UnaryOperator<Exchange> change) {
    return keepers.stream()
        .map(
            keeper ->
                keeper.withOrigin(change.apply((Exchange) keeper.origin()), keeper.arrangement()))
        .toList();
  }
}
