package dev.skep.runtime.operator;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;

/**
 * A batch of rows on their way into {@link PartialGroups}. In a table that has outgrown the cache,
 * each row waits for its slot and then for its states. Fetching those for a whole batch, in loops
 * that do nothing else, lets the processor wait for many at once.
 */
public final class DeferredRows {
  private static final int ROWS = 64;
  private static final int MAX_VALUE_BYTES = 1 << 16;

  private final PartialGroups groups;
  private final ByteSink[] keys = new ByteSink[ROWS];
  private final int[] firstStates = new int[ROWS];
  private final ByteSink values = new ByteSink();
  private int count;

  @SuppressWarnings("UnusedVariable") // Only a stored sum keeps the JIT from dropping the loads.
  private long fetched;

  DeferredRows(PartialGroups groups) {
    this.groups = groups;
    Arrays.setAll(keys, row -> new ByteSink());
  }

  /** Where each row's values are to be appended, before it is added. */
  public ByteSink values() {
    return values;
  }

  /** Adds a row, and tells whether the batch is now full. */
  public boolean add(ByteSink key) {
    keys[count].clear();
    keys[count].writeBytes(key.bytes(), 0, key.size());
    return ++count == ROWS || values.size() > MAX_VALUE_BYTES;
  }

  /**
   * Finds the rows' groups and empties the batch.
   *
   * @param rows is pointed at the values of the first
   * @return how many there are
   */
  public int resolve(ByteSource rows) {
    long sum = 0;
    for (int row = 0; row < count; row++) {
      firstStates[row] = GroupTable.home(keys[row]);
    }
    for (int row = 0; row < count; row++) {
      sum += groups.fetchSlot(firstStates[row]);
    }
    for (int row = 0; row < count; row++) {
      firstStates[row] = groups.find(keys[row]);
    }
    AggregateState[] states = groups.states();
    for (int row = 0; row < count && states.length > 0; row++) {
      sum += states[firstStates[row]].getClass() == states[0].getClass() ? 1 : 0;
    }
    fetched += sum;
    rows.pointAt(values.bytes(), 0);
    values.clear();
    int resolved = count;
    count = 0;
    return resolved;
  }

  /** What {@link PartialGroups#find} gave for a resolved row. */
  public int firstState(int row) {
    return firstStates[row];
  }
}
