package dev.skep.udfs.window;

import org.jspecify.annotations.Nullable;

/** The current partition, as one call of a window function sees it. Rows count from zero. */
public interface PartitionView {
  /** How many rows have arrived: all of them, or at least those within the evaluator's reach. */
  long size();

  /** A boxed argument of the call at that row. It is borrowed until the next row is evaluated. */
  @Nullable Object argument(long row, int index);

  /** Whether the row is the first, or differs in its sort keys from the one before. */
  boolean startsPeers(long row);

  /** The row after the last one that has this row's sort keys. It needs the whole partition. */
  default long endOfPeers(long row) {
    long end = row + 1;
    while (end < size() && !startsPeers(end)) {
      end++;
    }
    return end;
  }

  /** Whether results leave while rows still arrive, as no call over this window needs them all. */
  boolean isStreamed();
}
