package dev.skep.benchmarks.micro;

import dev.skep.runtime.shuffle.Block;
import dev.skep.runtime.shuffle.BlockMerger;
import dev.skep.runtime.shuffle.KeyEncoding;
import dev.skep.runtime.shuffle.Sorter;
import dev.skep.runtime.shuffle.SpillFile;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.openjdk.jmh.annotations.Benchmark;

/** Encodes records with 16 bytes of value, sorts them and reads them back. */
public class SorterBenchmark extends Measured {
  private static final long ALL = Long.MAX_VALUE;
  private static final long AMPLE_BYTES = 1L << 30;
  private static final long SCARCE_BYTES = 4 << 20;

  private final long[] numbers = randomKeys(1L << 40);
  private final Text[] strings =
      Arrays.stream(numbers)
          .mapToObj(number -> Text.of("/products/" + number))
          .toArray(Text[]::new);

  @Benchmark
  public long numbers() throws IOException {
    return sort(ALL, AMPLE_BYTES, this::writeNumber);
  }

  @Benchmark
  public long numbersThroughDisk() throws IOException {
    return sort(ALL, SCARCE_BYTES, this::writeNumber);
  }

  @Benchmark
  public long firstHundredNumbers() throws IOException {
    return sort(100, AMPLE_BYTES, this::writeNumber);
  }

  @Benchmark
  public long stringsWithCommonPrefix() throws IOException {
    return sort(ALL, AMPLE_BYTES, (key, row) -> KeyEncoding.writeText(key, strings[row]));
  }

  private void writeNumber(ByteSink key, int row) {
    KeyEncoding.writeLong(key, numbers[row]);
  }

  private static long sort(long limit, long memoryBytes, ObjIntConsumer<ByteSink> keys)
      throws IOException {
    ByteSink record = new ByteSink();
    SpillFile spill = new SpillFile(() -> Path.of(System.getProperty("java.io.tmpdir")));
    try (Sorter sorter = new Sorter(limit, memoryBytes, spill)) {
      for (int row = 0; row < ROWS; row++) {
        record.clear();
        keys.accept(record, row);
        if (sorter.admits(record)) {
          int keyLength = record.size();
          record.writeLong(row);
          record.writeDouble(row);
          sorter.add(record, keyLength);
        }
      }
      long checksum = 0;
      BlockMerger sorted = sorter.sorted();
      for (Block block = sorted.next(); block != null; block = sorted.next()) {
        checksum += block.bytes()[block.keyEnd()];
      }
      return checksum;
    }
  }
}
