package dev.skep.runtime.spec;

import dev.skep.runtime.expression.Column;
import java.util.List;

/**
 * The part that shuffled rows play in a merge join.
 *
 * @param right whether they are the side that a reducer keeps for each key
 * @param strictKeys the key columns in which a NULL matches nothing
 * @param preserved whether a row with such a NULL is in the output all the same
 * @param spreads whether such rows go to the reducers in turn, so that none gets them all; they do
 *     not if a later step needs equal keys together
 */
public record JoinSide(
    boolean right, List<Column> strictKeys, boolean preserved, boolean spreads) {}
