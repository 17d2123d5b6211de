package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gathers records in memory, and gives them back as sorted blocks. */
final class SortBuffer {
  /** What sorting needs for each record besides the record: its start and prefix, twice. */
  private static final int SORT_BYTES_PER_RECORD = 2 * (Integer.BYTES + Long.BYTES);

  private static final int PREFETCHED_RECORDS = 32;
  private static final int CACHE_LINE_BYTES = 64;

  @SuppressWarnings("UnusedVariable") // Only a stored sum keeps the JIT from dropping the loads.
  private int prefetched;

  private ByteSink records = new ByteSink();
  private int[] starts = new int[8];
  private int count;

  /**
   * Adds a record of which the first {@code keyLength} bytes are the key.
   *
   * @return how many bytes of heap that takes, allowing for the slack of a doubling array
   */
  int add(ByteSink record, int keyLength) {
    if (count == starts.length) {
      starts = Arrays.copyOf(starts, 2 * count);
    }
    starts[count++] = records.size();
    records.writeVarLong(keyLength);
    records.writeVarLong(record.size());
    records.writeBytes(record.bytes(), 0, record.size());
    return 2 * record.size() + SORT_BYTES_PER_RECORD;
  }

  int count() {
    return count;
  }

  /** Hands over the records in order, as blocks of about {@code blockBytes}, and forgets them. */
  void drain(int blockBytes, Consumer<ByteSink> blocks) {
    PrefixSort.sort(records.bytes(), starts, count);
    ByteSink block = new ByteSink(Math.min(blockBytes + blockBytes / 8, records.size()));
    ByteSource reader = new ByteSource();
    for (int i = 0; i < count; i++) {
      if (i % PREFETCHED_RECORDS == 0) {
        prefetch(i, Math.min(count, i + PREFETCHED_RECORDS));
      }
      copy(starts[i], reader, block);
      if (block.size() >= blockBytes || i == count - 1) {
        blocks.accept(block);
        block.clear();
      }
    }
    records = new ByteSink();
    starts = new int[8];
    count = 0;
  }

  /** Keeps only the first {@code kept} records in order, and returns the key of the last. */
  Text truncate(int kept) {
    PrefixSort.sort(records.bytes(), starts, count);
    ByteSink first = new ByteSink();
    ByteSource reader = new ByteSource();
    for (int i = 0; i < kept; i++) {
      int start = first.size();
      copy(starts[i], reader, first);
      starts[i] = start;
    }
    records = first;
    count = kept;
    int keyLength = reader.pointAt(first.bytes(), starts[kept - 1]).readVarInt();
    reader.readVarInt();
    return new Text(first.bytes(), reader.position(), keyLength).copy();
  }

  long footprint() {
    return 2L * records.size() + (long) count * SORT_BYTES_PER_RECORD;
  }

  /**
   * Brings records into the cache. Sorted records lie all over the buffer, and in a loop that does
   * nothing else the processor waits for many of them at once.
   */
  private void prefetch(int from, int to) {
    byte[] bytes = records.bytes();
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += bytes[starts[i]] + bytes[Math.min(starts[i] + CACHE_LINE_BYTES, bytes.length - 1)];
    }
    prefetched += sum;
  }

  private void copy(int start, ByteSource reader, ByteSink target) {
    reader.pointAt(records.bytes(), start).readVarInt();
    int length = reader.readVarInt();
    target.writeBytes(records.bytes(), start, reader.position() + length - start);
  }
}
