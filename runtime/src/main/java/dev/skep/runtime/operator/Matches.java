package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSource;

/** The right rows of a join that have the current left row's key. */
public interface Matches {
  /** Points {@code row} at the next of them, if there is one. */
  boolean next(ByteSource row);
}
