package dev.skep.udfs.window;

import dev.skep.udfs.aggregate.Extremum;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over frames whose start moves, in constant time per row for any mergeable state.
 *
 * <p>A wide frame is cut at a pivot. The states of the rows from each start up to the pivot are
 * computed ahead, and one running state holds the rows after it; the result merges the two. When
 * the start reaches the pivot, the frame's end becomes the new one.
 */
final class SlidingAggregate implements WindowEvaluator {
  /** Up to here, adding a frame's rows afresh costs less than merging. */
  private static final int NARROW_FRAME = 8;

  /** Merging changes the last digits of a floating-point result, so it is put off for longer. */
  private static final int NARROW_FLOATING_FRAME = 128;

  private final FrameCursor frame;
  private final RowAccumulator whole;
  private final RowAccumulator afterPivot;
  private final SuffixStates beforePivot;
  private final int narrow;
  private final ByteSink written = new ByteSink();
  private final ByteSource reader = new ByteSource();
  private boolean suffixesFit;
  private long pivot;
  private long added;
  private long start;
  private long end;
  private @Nullable Object result;

  SlidingAggregate(WindowSite site) {
    frame = site.frame();
    whole = new RowAccumulator(site);
    afterPivot = new RowAccumulator(site);
    beforePivot = new SuffixStates(site);
    boolean rounds =
        site.call().signature().resultType() == PrimitiveType.DOUBLE
            && !(whole.state() instanceof Extremum);
    narrow = rounds ? NARROW_FLOATING_FRAME : NARROW_FRAME;
  }

  @Override
  public Reach reach() {
    return frame.reach();
  }

  @Override
  public @Nullable Object evaluate(long row) {
    frame.moveTo(row);
    if (row == 0) {
      pivot = 0;
      suffixesFit = true;
    } else if (start == frame.start() && end == frame.end()) {
      return result;
    }
    start = frame.start();
    end = frame.end();
    whole.state().reset();
    if (end - start <= narrow || !mergeAroundPivot()) {
      whole.addRows(start, end);
    }
    result = whole.state().finish();
    return result;
  }

  /**
   * Fills the whole frame's state, unless the states grow with their rows and take too much room.
   */
  private boolean mergeAroundPivot() {
    if (suffixesFit && start >= pivot) {
      pivot = end;
      added = end;
      afterPivot.state().reset();
      suffixesFit = beforePivot.cover(start, pivot);
    }
    suffixesFit = suffixesFit && beforePivot.mergeFrom(start, whole.state());
    if (suffixesFit && end > pivot) {
      afterPivot.addRows(added, end);
      added = end;
      written.clear();
      afterPivot.state().write(written);
      whole.state().merge(reader.pointAt(written.bytes(), 0));
    }
    return suffixesFit;
  }
}
