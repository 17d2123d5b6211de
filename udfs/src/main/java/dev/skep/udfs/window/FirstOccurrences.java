package dev.skep.udfs.window;

import dev.skep.udfs.value.Footprint;
import dev.skep.udfs.value.Values;
import dev.skep.udfs.value.Words;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Marks the rows of a partition whose arguments no earlier row has. If the distinct values outgrow
 * the memory, they are split by hash and each slice takes its own pass over the rows.
 */
final class FirstOccurrences {
  private static final int BYTES_PER_ENTRY = 48;

  private final PartitionView partition;
  private final RowAccumulator rows;
  private final long memoryBytes;
  private final BitSet first = new BitSet();

  FirstOccurrences(WindowSite site, RowAccumulator rows) {
    this.partition = site.partition();
    this.rows = rows;
    this.memoryBytes = site.memoryBytes();
  }

  /** Reads the current partition. */
  void find() {
    first.clear();
    findInSlice(0, 0);
  }

  boolean isFirst(long row) {
    return first.get((int) row);
  }

  /** Handles the values whose hashes end in the {@code bits} low bits of {@code slice}. */
  private void findInSlice(long slice, int bits) {
    if (!markWithinMemory(slice, bits)) {
      findInSlice(slice, bits + 1);
      findInSlice(slice | 1L << bits, bits + 1);
    }
  }

  private boolean markWithinMemory(long slice, int bits) {
    Set<@Nullable Object> seen = new HashSet<>();
    long mask = (1L << bits) - 1;
    long bytes = 0;
    for (long row = 0; row < partition.size(); row++) {
      Object key = rows.key(row);
      if (key == null
          || (bits > 0 && (Words.mix(key.hashCode()) & mask) != slice)
          || seen.contains(key)) {
        continue;
      }
      // Values whose hashes agree in every bit cannot be told apart by another split.
      if (bytes > memoryBytes && bits < Integer.SIZE) {
        return false;
      }
      seen.add(Values.retain(key));
      bytes += BYTES_PER_ENTRY + Footprint.of(key);
      first.set(Math.toIntExact(row));
    }
    return true;
  }
}
