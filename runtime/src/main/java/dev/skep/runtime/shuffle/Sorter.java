package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A stable sort within one task. It spills to disk, and can keep just the first records. */
public final class Sorter implements AutoCloseable {
  private static final int BLOCK_BYTES = 64 << 10;
  private static final int MIN_RECORDS_BEFORE_TRUNCATION = 4096;

  /** A sorted block, which is read when the merge reaches its first key. */
  private record Shelved(Text firstKey, Supplier<Block> block) {}

  private final SortBuffer buffer = new SortBuffer();
  private final List<Shelved> shelved = new ArrayList<>();
  private final Text keyView = new Text();
  private final long limit;
  private final long memoryBytes;
  private final SpillFile spill;
  private long usedBytes;
  private @Nullable Text cutoff;

  /** A sorter of which only the first {@code limit} records are needed. */
  public Sorter(long limit, long memoryBytes, SpillFile spill) {
    this.limit = Math.max(limit, 1);
    this.memoryBytes = memoryBytes;
    this.spill = spill;
  }

  /** Whether a record with this key could be among the needed ones. */
  public boolean admits(ByteSink key) {
    return cutoff == null || key.viewIn(keyView).compareTo(cutoff) < 0;
  }

  public void add(ByteSink record, int keyLength) {
    usedBytes += buffer.add(record, keyLength);
    if (buffer.count() / 2 >= limit && buffer.count() >= MIN_RECORDS_BEFORE_TRUNCATION) {
      cutoff = buffer.truncate((int) limit);
      usedBytes = buffer.footprint();
    }
    if (usedBytes > memoryBytes) {
      buffer.drain(BLOCK_BYTES, block -> shelve(block, true));
      usedBytes = 0;
    }
  }

  /** The records in order. None may be added afterwards. */
  public BlockMerger sorted() {
    if (buffer.count() > limit) {
      buffer.truncate((int) limit);
    }
    buffer.drain(BLOCK_BYTES, block -> shelve(block, false));
    shelved.sort(Comparator.comparing(Shelved::firstKey));
    return new BlockMerger(shelved.stream().map(each -> each.block.get()).iterator());
  }

  private void shelve(ByteSink records, boolean onDisk) {
    int order = shelved.size();
    Block first = new Block(records.toByteArray(), records.size(), order);
    Text key = new Text(first.bytes(), first.keyStart(), first.keyEnd() - first.keyStart()).copy();
    if (onDisk) {
      SpillFile.Extent extent = spill.append(records);
      shelved.add(new Shelved(key, () -> new Block(spill.read(extent), extent.length(), order)));
    } else {
      shelved.add(new Shelved(key, () -> first));
    }
  }

  @Override
  public void close() throws IOException {
    shelved.clear();
    spill.close();
  }
}
