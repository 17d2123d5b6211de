package dev.skep.compiler.optimizer.join;

import java.util.List;

/**
 * One order in which to join a set of relations.
 *
 * @param neighbours the relations that it can join by a key
 * @param sides the left and the right one; none for a single relation
 */
record JoinTree(
    long relations, long neighbours, double rows, double bytes, double cost, List<JoinTree> sides) {
  boolean isLeaf() {
    return sides.isEmpty();
  }

  /** The number of the first relation, which for a leaf is the only one. */
  int first() {
    return Long.numberOfTrailingZeros(relations);
  }
}
