package dev.skep.runtime.spec;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Literal;
import java.util.List;

/**
 * The part that shuffled rows play in a merge join.
 *
 * @param right whether they are the side that a reducer keeps for each key
 * @param strictKeys the key columns in which a NULL matches nothing
 * @param nullKeys what becomes of a row that has such a NULL
 * @param hotKeys values of the first key that are too frequent for one reducer: left rows with one
 *     go to the reducers in turn, and right rows with one go to them all
 */
public record JoinSide(
    boolean right, List<Column> strictKeys, NullKeys nullKeys, List<Literal> hotKeys) {
  /** What becomes of a row that cannot match. */
  public enum NullKeys {
    DROP,
    /** It goes to the reducers in turn, so that no one of them gets all such rows. */
    SPREAD,
    /** It goes where its key leads, because a later step needs equal keys together. */
    GATHER
  }
}
