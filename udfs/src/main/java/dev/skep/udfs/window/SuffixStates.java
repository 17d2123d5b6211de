package dev.skep.udfs.window;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;

/**
 * The written state of every suffix of a run of rows. Only those that start in one block are held,
 * along with one for the start of each later block, so a run may be far larger than the heap.
 */
final class SuffixStates {
  private static final int BLOCK_ROWS = 1024;

  private final RowAccumulator rows;
  private final long memoryBytes;
  private final ByteSource reader = new ByteSource();
  private final ByteSink states = new ByteSink();

  /** Where in {@link #states} the suffix from the start of each block lies. */
  private int[] blockStates = {};

  /** Where the suffix from each row of the loaded block lies. These follow the blocks' states. */
  private final int[] rowStates = new int[BLOCK_ROWS];

  private int blockStatesEnd;
  private int loadedBlock;
  private long start;
  private long end;

  SuffixStates(WindowSite site) {
    rows = new RowAccumulator(site);
    memoryBytes = Math.min(site.memoryBytes(), Integer.MAX_VALUE / 4);
  }

  /** Moves to another run of rows. False if its states do not fit in memory. */
  boolean cover(long newStart, long newEnd) {
    start = newStart;
    end = newEnd;
    loadedBlock = -1;
    states.clear();
    blockStates = new int[Math.toIntExact((end - start - 1) / BLOCK_ROWS + 1)];
    for (int block = blockStates.length - 1; block > 0 && fits(); block--) {
      blockStates[block] = write(firstRow(block), firstRow(block + 1), stateAfter(block));
    }
    blockStatesEnd = states.size();
    return fits();
  }

  /** Merges the suffix that starts at the row into the target. False if memory does not allow. */
  boolean mergeFrom(long row, AggregateState target) {
    int block = (int) ((row - start) / BLOCK_ROWS);
    if (block != loadedBlock) {
      load(block);
    }
    if (fits()) {
      target.merge(reader.pointAt(states.bytes(), rowStates[(int) (row - firstRow(block))]));
    }
    return fits();
  }

  private void load(int block) {
    states.resize(blockStatesEnd);
    long first = firstRow(block);
    int following = stateAfter(block);
    for (long row = firstRow(block + 1) - 1; row >= first && fits(); row--) {
      following = write(row, row + 1, following);
      rowStates[(int) (row - first)] = following;
    }
    loadedBlock = block;
  }

  /** Writes the state of these rows and of the state at {@code following}, and says where. */
  private int write(long from, long to, int following) {
    AggregateState state = rows.state();
    state.reset();
    rows.addRows(from, to);
    if (following >= 0) {
      state.merge(reader.pointAt(states.bytes(), following));
    }
    int position = states.size();
    state.write(states);
    return position;
  }

  private int stateAfter(int block) {
    return block + 1 < blockStates.length ? blockStates[block + 1] : -1;
  }

  private long firstRow(int block) {
    return Math.min(end, start + (long) block * BLOCK_ROWS);
  }

  private boolean fits() {
    return states.size() <= memoryBytes;
  }
}
