package dev.skep.benchmarks.micro;

import dev.skep.runtime.operator.JoinRows;
import dev.skep.runtime.operator.JoinTable;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Looks up random numbers, half of which have a row, in tables within and beyond the cache. */
public class JoinTableBenchmark extends Measured {
  @Param({"1000", "2000000"})
  int tableRows;

  /** The step between keys: 1 is a run of ids, and a large one needs hashing. */
  @Param({"1", "1000003"})
  long spacing;

  private JoinTable table = new JoinTable(List.of());
  private long[] probes = {};

  @Setup
  public void buildTable() {
    JoinRows rows = new JoinRows(new AtomicLong(Long.MAX_VALUE));
    ByteSink row = new ByteSink();
    for (int i = 0; i < tableRows; i++) {
      row.clear();
      row.writeVarLong(i);
      rows.add(2 * spacing * i, row);
    }
    table = new JoinTable(List.of(rows));
    probes = Arrays.stream(randomKeys(2L * tableRows)).map(key -> key * spacing).toArray();
  }

  @Benchmark
  public long lookUp() {
    JoinTable.Lookup lookup = table.new Lookup();
    ByteSource row = new ByteSource();
    long sum = 0;
    for (long key : probes) {
      if (lookup.seek(key)) {
        while (lookup.next(row)) {
          sum += row.readVarLong();
        }
      }
    }
    return sum;
  }
}
