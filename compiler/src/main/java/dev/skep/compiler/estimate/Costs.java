package dev.skep.compiler.estimate;

/** What the engine's steps take, in about nanoseconds. Only the ratios matter. */
public final class Costs {
  public static final double SCANNED_BYTE = 1;
  public static final double PASSED_ROW = 5;
  public static final double INSERTED_ROW = 50;
  public static final double SHUFFLED_ROW = 200;
  public static final double JOB = 60e6;

  /** A side of a join is taken to be broadcast up to this size. */
  public static final double BROADCAST_BYTES = 32 << 20;

  /** Up to this much input, a broadcast side is taken to need no job of its own. */
  public static final double RESCANNED_BYTES = 128 << 20;

  private static final double ROWS_IN_CACHE = 30_000;

  private Costs() {}

  /** Writing rows between jobs, or reading them back. */
  public static double transfer(double rows, double bytes) {
    return rows * 20 + bytes;
  }

  /** One look-up in a hash table, which is dearer once the table outgrows the processor's cache. */
  public static double probe(double tableRows) {
    return tableRows <= ROWS_IN_CACHE
        ? 10
        : Math.min(50, 10 * Math.sqrt(tableRows / ROWS_IN_CACHE));
  }
}
