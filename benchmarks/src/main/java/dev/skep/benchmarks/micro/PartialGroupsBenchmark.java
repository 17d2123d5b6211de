package dev.skep.benchmarks.micro;

import dev.skep.runtime.operator.PartialGroups;
import dev.skep.runtime.shuffle.KeyEncoding;
import dev.skep.udfs.aggregate.Counter;
import dev.skep.udfs.value.ByteSink;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Counts rows by a number, from few groups to so many that grouping does not pay. */
public class PartialGroupsBenchmark extends Measured {
  private static final long MEMORY_BYTES = 64 << 20;

  @Param({"10", "50000", "1000000000"})
  long possibleKeys;

  private long[] keys = {};

  @Setup
  public void drawKeys() {
    keys = randomKeys(possibleKeys);
  }

  @Benchmark
  public long count() {
    PartialGroups groups = new PartialGroups(List.of(Counter.OfRows::new), false, MEMORY_BYTES);
    ByteSink key = new ByteSink();
    long flushed = 0;
    for (long number : keys) {
      key.clear();
      KeyEncoding.writeLong(key, number);
      int first = groups.find(key);
      ((Counter.OfRows) groups.states()[first]).add();
      if (groups.isFull()) {
        flushed += groups.count();
        groups.clear();
      }
    }
    return flushed + groups.count();
  }
}
