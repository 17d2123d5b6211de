package dev.skep.udfs.type;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueOrderTest {
  @Test
  void nullComesFirstAndNotANumberLast() {
    Comparator<Object> order = ValueOrder.of(PrimitiveType.DOUBLE);

    assertThat(Stream.of(Double.NaN, 1.0, null, Double.POSITIVE_INFINITY).sorted(order))
        .containsExactly(null, 1.0, Double.POSITIVE_INFINITY, Double.NaN);
    assertThat(order.compare(-0.0, 0.0)).isZero();
    assertThat(order.compare(Double.NaN, Double.NaN)).isZero();
  }

  @Test
  void theOrderOfEntriesDoesNotTellMapsApart() {
    Map<Integer, Integer> ascending = new TreeMap<>(Map.of(1, 10, 2, 20));
    Map<Integer, Integer> descending = new TreeMap<>(ascending).descendingMap();

    assertThat(ValueOrder.of(TypeParser.parse("map<int,int>")).compare(ascending, descending))
        .isZero();
  }
}
