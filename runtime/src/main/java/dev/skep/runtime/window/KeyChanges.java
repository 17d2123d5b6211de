package dev.skep.runtime.window;

import dev.skep.runtime.expression.Column;
import dev.skep.udfs.type.ValueOrder;
import dev.skep.udfs.value.Values;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells where a run of rows with equal keys ends. */
final class KeyChanges {
  private final int[] positions;
  private final List<Comparator<@Nullable Object>> orders;
  private final @Nullable Object[] previous;
  private boolean started;

  KeyChanges(List<Column> input, List<Column> keys) {
    positions = keys.stream().mapToInt(input::indexOf).toArray();
    orders = keys.stream().map(key -> ValueOrder.of(key.type())).toList();
    previous = new Object[keys.size()];
  }

  /** Whether this is the first row, or has other keys than the last one tested. */
  boolean test(@Nullable Object[] row) {
    boolean changed = !started;
    started = true;
    for (int i = 0; i < positions.length; i++) {
      Object value = row[positions[i]];
      if (orders.get(i).compare(previous[i], value) != 0) {
        previous[i] = Values.retain(value);
        changed = true;
      }
    }
    return changed;
  }
}
