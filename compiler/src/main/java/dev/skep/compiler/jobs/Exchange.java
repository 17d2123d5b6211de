package dev.skep.compiler.jobs;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.spec.Channel;
import dev.skep.runtime.spec.JoinSide;
import dev.skep.runtime.spec.RecordLayout;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A planned channel of the shuffle, with the map work that feeds it.
 *
 * @param sides one, or a join's left and right
 * @param ordered whether the reducers take ranges of the key
 */
record Exchange(
    List<Side> sides, Channel.@Nullable MergeJoin join, int reducers, boolean ordered, long bytes)
    implements Flow.Origin {
  /** Flows whose rows enter the channel in one way. */
  record Side(
      List<Flow> flows, RecordLayout layout, List<Column> partitionBy, @Nullable JoinSide role) {
    Side withFlows(List<Flow> newFlows) {
      return new Side(newFlows, layout, partitionBy, role);
    }

    private Side partitionedBy(List<Integer> positions) {
      JoinSide gathered =
          role == null || role.nullKeys() != JoinSide.NullKeys.SPREAD
              ? role
              : new JoinSide(
                  role.right(), role.strictKeys(), JoinSide.NullKeys.GATHER, role.hotKeys());
      return new Side(flows, layout, positions.stream().map(partitionBy::get).toList(), gathered);
    }
  }

  Stream<Flow> feeders() {
    return sides.stream().flatMap(side -> side.flows.stream());
  }

  Exchange withSides(List<Side> newSides) {
    return new Exchange(newSides, join, reducers, ordered, bytes);
  }

  /**
   * This exchange with only some of its partitioning columns, and every row where those send it.
   * Rows that were together stay together, so the steps planned so far remain right.
   */
  Exchange partitionedBy(List<Integer> positions) {
    return withSides(sides.stream().map(side -> side.partitionedBy(positions)).toList());
  }
}
