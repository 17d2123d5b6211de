package dev.skep.runtime.operator;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/**
 * The groups of a partial aggregation, with their states, and the judgement of when to flush them.
 *
 * <p>A large table pays only while rows keep returning to groups made long before. When they do
 * not, because keys are unique or arrive together, it backs off for a while to a table that fits
 * the processor's cache.
 */
public final class PartialGroups {
  private static final int TRIAL_GROUPS = 1 << 15;
  private static final int SMALL_GROUPS = 1 << 9;
  private static final int GROUPS_PER_RETURN_THAT_PAYS = 64;
  private static final int SMALL_FLUSHES_BEFORE_RETRIAL = 1 << 10;
  private static final int MIN_ROWS_BETWEEN_CHECKS = 1 << 10;

  private final GroupTable table = new GroupTable();
  private final List<Supplier<AggregateState>> factories;
  private final int width;
  private final long memoryBytes;
  private AggregateState[] states = {};
  private int groupLimit = TRIAL_GROUPS;
  private int smallFlushesLeft;
  private int distantReturns;
  private boolean discardStates;
  private long rowsUntilCheck = MIN_ROWS_BETWEEN_CHECKS;

  public PartialGroups(List<Supplier<AggregateState>> factories, long memoryBytes) {
    this.factories = factories;
    this.width = factories.size();
    this.memoryBytes = memoryBytes;
  }

  /** Where in {@link #states} the states of the key's group start. */
  public int find(ByteSink key) {
    int known = table.count();
    int group = table.number(key);
    if (group == known) {
      open(group);
    } else if (group < known - SMALL_GROUPS) {
      distantReturns++;
    }
    return group * width;
  }

  private void open(int group) {
    if ((group + 1) * width > states.length) {
      states = Arrays.copyOf(states, 2 * (group + 1) * width);
    }
    for (int call = 0; call < width; call++) {
      AggregateState used = states[group * width + call];
      if (used == null) {
        states[group * width + call] = factories.get(call).get();
      } else {
        used.reset();
      }
    }
  }

  /** The states of all groups, one group after another. {@link #find} may replace the array. */
  public AggregateState[] states() {
    return states;
  }

  /** Whether the groups should now be handed on and cleared. It is asked after each row. */
  public boolean isFull() {
    return (--rowsUntilCheck == 0 || table.count() >= groupLimit) && shouldFlush();
  }

  private boolean shouldFlush() {
    int groups = table.count();
    rowsUntilCheck = Math.max(MIN_ROWS_BETWEEN_CHECKS, 8L * groups);
    if (groups >= groupLimit && smallFlushesLeft > 0) {
      groupLimit = --smallFlushesLeft == 0 ? TRIAL_GROUPS : SMALL_GROUPS;
      return true;
    }
    if (groups >= groupLimit && distantReturns < groups / GROUPS_PER_RETURN_THAT_PAYS) {
      smallFlushesLeft = SMALL_FLUSHES_BEFORE_RETRIAL;
      groupLimit = SMALL_GROUPS;
      return true;
    }
    long footprint = footprint();
    if (groups >= groupLimit && 2 * footprint <= memoryBytes) {
      groupLimit *= 2;
    }
    if (footprint > memoryBytes) {
      // A state may keep its grown buffers through a reset.
      discardStates = true;
    }
    return discardStates || groups >= groupLimit;
  }

  private long footprint() {
    long bytes = table.footprint() + (long) Integer.BYTES * states.length;
    for (int i = 0; i < table.count() * width; i++) {
      bytes += states[i].footprint();
    }
    return bytes;
  }

  public int count() {
    return table.count();
  }

  public void pointAtKey(int group, ByteSource reader) {
    table.pointAtKey(group, reader);
  }

  public void clear() {
    table.clear(groupLimit);
    distantReturns = 0;
    if (discardStates) {
      states = new AggregateState[0];
      discardStates = false;
    }
  }
}
