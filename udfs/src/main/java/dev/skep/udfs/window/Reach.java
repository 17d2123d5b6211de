package dev.skep.udfs.window;

/** How many rows before and after the current one must be at hand to evaluate it. */
public record Reach(long behind, long ahead) {
  /** More rows than any partition has, yet safe to add to a row's number. */
  public static final long UNBOUNDED = 1L << 60;

  public static final Reach CURRENT_ROW = new Reach(0, 0);
  public static final Reach WHOLE_PARTITION = new Reach(UNBOUNDED, UNBOUNDED);

  public Reach union(Reach other) {
    return new Reach(Math.max(behind, other.behind), Math.max(ahead, other.ahead));
  }
}
