package dev.skep.runtime.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SorterTest {
  private record Row(String key, int arrival) {}

  @Property(seed = "1", tries = 60)
  void sortsStablyWhetherOrNotItSpills(
      @ForAll long seed, @ForAll boolean spills, @ForAll boolean limited) throws IOException {
    Random random = new Random(seed);
    String commonStart = "x".repeat(random.nextInt(20));
    int keys = 1 + random.nextInt(5000);
    List<Row> rows =
        IntStream.range(0, random.nextInt(20_000))
            .mapToObj(i -> new Row(commonStart + random.nextInt(keys), i))
            .toList();
    long limit = limited ? 1 + random.nextInt(3000) : Long.MAX_VALUE;

    List<Row> sorted = sort(rows, limit, spills ? 50_000 : Long.MAX_VALUE);

    assertThat(sorted.stream().limit(limit).toList())
        .isEqualTo(rows.stream().sorted(Comparator.comparing(Row::key)).limit(limit).toList());
  }

  private static List<Row> sort(List<Row> rows, long limit, long memoryBytes) throws IOException {
    try (Sorter sorter =
        new Sorter(
            limit,
            memoryBytes,
            new SpillFile(() -> Path.of(System.getProperty("java.io.tmpdir"))))) {
      ByteSink record = new ByteSink();
      for (Row row : rows) {
        record.clear();
        KeyEncoding.writeText(record, Text.of(row.key));
        int keyLength = record.size();
        if (sorter.admits(record)) {
          record.writeInt(row.arrival);
          sorter.add(record, keyLength);
        }
      }
      List<Row> sorted = new ArrayList<>();
      BlockMerger merger = sorter.sorted();
      for (Block block = merger.next(); block != null; block = merger.next()) {
        ByteSource in = new ByteSource().pointAt(block.bytes(), block.keyStart());
        sorted.add(new Row(KeyDecoding.readText(in, new Text()).toString(), in.readInt()));
      }
      return sorted;
    }
  }
}
