package dev.skep.runtime.expression;

/**
 * The rows around the current one that a window function sees. A bound is an offset from the
 * current row, negative for PRECEDING and zero for CURRENT ROW, or one of the unbounded constants.
 *
 * @param range whether offsets are differences of the sort key, and not counts of rows
 */
public record WindowFrame(boolean range, long start, long end) {
  public static final long UNBOUNDED_PRECEDING = Long.MIN_VALUE;
  public static final long UNBOUNDED_FOLLOWING = Long.MAX_VALUE;
  public static final WindowFrame WHOLE_PARTITION =
      new WindowFrame(false, UNBOUNDED_PRECEDING, UNBOUNDED_FOLLOWING);
}
