package dev.skep.runtime.shuffle;

import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Merges blocks that arrive in the order of their first records into one stream of sorted records.
 * A block is taken in only when its first record is due, so about one block of each sorted run is
 * in memory at a time, however long the runs are.
 */
public final class BlockMerger {
  private final Iterator<Block> blocks;
  private Block[] heap = new Block[8];
  private int open;
  private @Nullable Block waiting;

  BlockMerger(Iterator<Block> blocks) {
    this.blocks = blocks;
    waiting = blocks.hasNext() ? blocks.next() : null;
  }

  /** The block that stands at the next record, or null after the last. */
  public @Nullable Block next() {
    if (open > 0) {
      if (!heap[0].advance()) {
        heap[0] = heap[--open];
      }
      sinkRoot();
    }
    if (waiting != null && (open == 0 || waiting.precedes(heap[0]))) {
      pushAsRoot(waiting);
      waiting = blocks.hasNext() ? blocks.next() : null;
    }
    return open == 0 ? null : heap[0];
  }

  private void pushAsRoot(Block least) {
    if (open == heap.length) {
      heap = Arrays.copyOf(heap, 2 * open);
    }
    for (int at = open++; at > 0; at = (at - 1) / 2) {
      heap[at] = heap[(at - 1) / 2];
    }
    heap[0] = least;
  }

  private void sinkRoot() {
    Block sinking = heap[0];
    int at = 0;
    for (int child = 1; child < open; child = 2 * at + 1) {
      if (child + 1 < open && heap[child + 1].precedes(heap[child])) {
        child++;
      }
      if (!heap[child].precedes(sinking)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    if (at > 0) {
      heap[at] = sinking;
    }
  }
}
