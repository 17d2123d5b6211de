package dev.skep.runtime.spec;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sorted stream of rows through a job's shuffle, and the steps that reducers put it through.
 *
 * @param reducers how many of the job's reducers share its rows
 * @param layout how its rows travel; for a join, those of the left side
 */
public record Channel(
    int reducers,
    Routing routing,
    RecordLayout layout,
    @Nullable MergeJoin join,
    List<Step> steps) {
  /** How a row's reducer is chosen. */
  public enum Routing {
    /** By a hash of the columns that {@link Step.Emit} names; with none, in turn. */
    HASH,
    /** By sampled ranges of the key, so that the reducers' outputs follow each other in order. */
    RANGE
  }

  /**
   * A join of the channel's two sides. A key's right rows arrive first and are kept.
   *
   * @param right the columns of the right rows
   * @param residual what a pair with equal keys must also satisfy
   */
  public record MergeJoin(
      JoinKind kind, List<Column> right, Expression residual, @Nullable Column mark) {}
}
