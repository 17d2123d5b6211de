package dev.skep.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JoinTableTest {
  @Property(seed = "1", tries = 100)
  void findsEachKeysRowsInOrderWhetherKeysAreDenseOrScattered(
      @ForAll long seed, @ForAll long stride) {
    Random random = new Random(seed);
    Map<Long, List<Integer>> expected = new HashMap<>();
    List<JoinRows> pieces =
        List.of(
            new JoinRows(new AtomicLong(Long.MAX_VALUE)),
            new JoinRows(new AtomicLong(Long.MAX_VALUE)));
    int count = random.nextInt(3000);
    for (int row = 0; row < count; row++) {
      long key = random.nextInt(-500, 500) * stride;
      ByteSink bytes = new ByteSink();
      bytes.writeInt(row);
      pieces.get(2 * row / count).add(key, bytes);
      expected.computeIfAbsent(key, absent -> new ArrayList<>()).add(row);
    }

    JoinTable.Lookup lookup = new JoinTable(pieces).new Lookup();

    for (long step = -600; step < 600; step++) {
      List<Integer> found = new ArrayList<>();
      ByteSource row = new ByteSource();
      for (lookup.seek(step * stride); lookup.next(row); ) {
        found.add(row.readInt());
      }
      assertThat(found).isEqualTo(expected.getOrDefault(step * stride, List.of()));
    }
  }

  @Test
  void refusesRowsPastItsMemory() {
    JoinRows rows = new JoinRows(new AtomicLong(100_000));
    assertThatThrownBy(
            () -> LongStream.range(0, 10_000).forEach(key -> rows.add(key, new ByteSink())))
        .isInstanceOf(BroadcastTooLargeException.class);
  }
}
