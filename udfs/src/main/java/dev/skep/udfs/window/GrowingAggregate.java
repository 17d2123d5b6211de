package dev.skep.udfs.window;

import org.jspecify.annotations.Nullable;

/** An aggregate over frames that start at the first row: one state takes each row once. */
final class GrowingAggregate implements WindowEvaluator {
  private final FrameCursor frame;
  private final RowAccumulator rows;
  private final @Nullable FirstOccurrences distinct;
  private long added;
  private @Nullable Object result;

  GrowingAggregate(WindowSite site) {
    frame = site.frame();
    rows = new RowAccumulator(site);
    distinct = site.distinct() ? new FirstOccurrences(site, rows) : null;
  }

  @Override
  public Reach reach() {
    return distinct == null ? frame.reach() : Reach.WHOLE_PARTITION;
  }

  @Override
  public @Nullable Object evaluate(long row) {
    frame.moveTo(row);
    if (row == 0) {
      rows.state().reset();
      added = 0;
      if (distinct != null) {
        distinct.find();
      }
    } else if (added == frame.end()) {
      return result;
    }
    for (; added < frame.end(); added++) {
      if (distinct == null || distinct.isFirst(added)) {
        rows.addRows(added, added + 1);
      }
    }
    result = rows.state().finish();
    return result;
  }
}
