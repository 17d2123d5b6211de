package dev.skep.udfs.window;

import org.jspecify.annotations.Nullable;

/**
 * A window function at one call site: a public class whose constructor takes a {@link WindowSite}.
 */
public interface WindowEvaluator {
  /** Which rows {@link #evaluate} reads. The less that is, the less the operator has to hold. */
  Reach reach();

  /**
   * The boxed result for a row, which holds until the next call. It is asked of every row in order,
   * and row zero starts a new partition.
   */
  @Nullable Object evaluate(long row);
}
