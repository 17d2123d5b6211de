package dev.skep.udfs.window;

import org.jspecify.annotations.Nullable;

/** Applies any aggregate to each row's frame, by the method that suits the frame. */
public final class FrameAggregate implements WindowEvaluator {
  private final WindowEvaluator method;

  public FrameAggregate(WindowSite site) {
    if (FloatingSum.computes(site)) {
      method = new FloatingSum(site);
    } else if (site.frame().onlyGrows()) {
      method = new GrowingAggregate(site);
    } else {
      method = site.distinct() ? new SlidingDistinctAggregate(site) : new SlidingAggregate(site);
    }
  }

  @Override
  public Reach reach() {
    return method.reach();
  }

  @Override
  public @Nullable Object evaluate(long row) {
    return method.evaluate(row);
  }
}
