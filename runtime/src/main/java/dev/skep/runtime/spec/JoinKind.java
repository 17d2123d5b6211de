package dev.skep.runtime.spec;

/** Which rows a join gives. */
public enum JoinKind {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  /** The left rows that have a match. */
  SEMI,
  /** The left rows that have none. */
  ANTI,
  /** Every left row, with a column that says whether it has a match. That column is never NULL. */
  MARK;

  /** Whether the right side's columns are in the output. */
  public boolean outputsRight() {
    return this == INNER || this == LEFT || this == RIGHT || this == FULL;
  }

  /** Whether a left row without a match is in the output. */
  public boolean keepsUnmatchedLeft() {
    return this == LEFT || this == FULL || this == ANTI || this == MARK;
  }

  /** Whether a right row without a match is in the output. */
  public boolean keepsUnmatchedRight() {
    return this == RIGHT || this == FULL;
  }
}
