package dev.skep.udfs.window;

import dev.skep.udfs.aggregate.Counter;
import dev.skep.udfs.value.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A DISTINCT aggregate over frames whose start moves. It tracks how often each value is in the
 * frame.
 */
final class SlidingDistinctAggregate implements WindowEvaluator {
  private final FrameCursor frame;
  private final RowAccumulator rows;
  private Map<Object, Long> occurrences = new LinkedHashMap<>();
  private long start;
  private long end;
  private boolean changed;
  private @Nullable Object result;

  SlidingDistinctAggregate(WindowSite site) {
    frame = site.frame();
    rows = new RowAccumulator(site);
  }

  @Override
  public Reach reach() {
    return frame.reach();
  }

  @Override
  public @Nullable Object evaluate(long row) {
    frame.moveTo(row);
    changed = row == 0;
    if (row == 0 || frame.start() >= end) {
      changed |= !occurrences.isEmpty();
      occurrences = new LinkedHashMap<>();
      start = frame.start();
      end = start;
    }
    for (; start < frame.start(); start++) {
      count(start, -1);
    }
    for (; end < frame.end(); end++) {
      count(end, 1);
    }
    if (changed) {
      result = aggregateValues();
    }
    return result;
  }

  private void count(long row, long step) {
    Object key = Values.retain(rows.key(row));
    if (key != null) {
      int before = occurrences.size();
      occurrences.merge(key, step, (old, more) -> old + more == 0 ? null : old + more);
      changed |= occurrences.size() != before;
    }
  }

  private @Nullable Object aggregateValues() {
    if (rows.state() instanceof Counter) {
      return (long) occurrences.size();
    }
    rows.state().reset();
    occurrences.keySet().forEach(rows::addKey);
    return rows.state().finish();
  }
}
