package dev.skep.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class GroupTableTest {
  @Property(seed = "1", tries = 50)
  void numbersKeysOfEveryLengthByFirstAppearance(@ForAll long seed) {
    Random random = new Random(seed);
    GroupTable table = new GroupTable();
    ByteSink key = new ByteSink();
    for (int round = 0; round < 2; round++) {
      Map<String, Integer> numbers = new HashMap<>();
      for (int row = random.nextInt(5000); row > 0; row--) {
        String text =
            "\0".repeat(random.nextInt(16)) + "é".repeat(random.nextInt(3)) + random.nextInt(40);
        key.clear();
        key.writeText(Text.of(text));
        numbers.putIfAbsent(text, numbers.size());
        assertThat(table.number(key)).isEqualTo(numbers.get(text));
      }
      ByteSource reader = new ByteSource();
      numbers.forEach(
          (text, number) -> {
            table.pointAtKey(number, reader);
            assertThat(reader.readText(new Text())).hasToString(text);
          });
      table.clear(random.nextInt(1000));
    }
  }
}
