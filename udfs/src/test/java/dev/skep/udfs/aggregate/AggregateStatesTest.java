package dev.skep.udfs.aggregate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.AggregateFunction;
import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.function.Implementations;
import dev.skep.udfs.registry.FunctionRegistry;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Each state is filled in parts, which are written and merged as they are across a shuffle. */
class AggregateStatesTest {
  private static final Environment ENVIRONMENT =
      new Environment(0, "UTC", "user", "default", 0, Map.of());

  @Property(tries = 200, seed = "1")
  void integerSumsFailOnlyIfTheTotalOverflows(
      @ForAll List<Long> values, @ForAll @IntRange(min = 1, max = 4) int parts) {
    BigInteger total =
        values.stream().map(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);

    if (total.bitLength() < Long.SIZE) {
      assertThat(aggregate("sum", PrimitiveType.BIGINT, values, parts))
          .isEqualTo(values.isEmpty() ? null : total.longValue());
    } else {
      assertThatThrownBy(() -> aggregate("sum", PrimitiveType.BIGINT, values, parts))
          .isInstanceOf(SkepException.class)
          .hasMessageContaining("overflow");
    }
  }

  @Property(tries = 200, seed = "2")
  void decimalsOfAnySizeAreExact(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int parts) {
    Random random = new Random(seed);
    List<BigDecimal> values =
        Stream.generate(() -> new BigDecimal(new BigInteger(random.nextInt(50, 66), random), 3))
            .map(value -> random.nextInt(3) == 0 ? value.negate() : value)
            .limit(60)
            .toList();
    DataType type = new DecimalType(25, 3);

    assertThat(aggregate("sum", type, values, parts))
        .isEqualTo(values.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
    assertThat(aggregate("min", type, values, parts)).isEqualTo(Collections.min(values));
    assertThat(aggregate("max", type, values, parts)).isEqualTo(Collections.max(values));
  }

  @Property(tries = 30, seed = "3")
  void theMedianIsTheMiddleValue(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int parts) {
    List<Double> values =
        new Random(seed).ints(1001, 0, 700).mapToObj(value -> (double) value).toList();

    assertThat(aggregate("percentile", PrimitiveType.DOUBLE, values, parts, 0.5))
        .isEqualTo(values.stream().sorted().toList().get(500));
  }

  @Test
  void aLargeMeanDoesNotDrownTheVariance() {
    assertThat(
            aggregate("var_samp", PrimitiveType.DOUBLE, List.of(1e12 + 1, 1e12 + 3, 1e12 + 5), 2))
        .isEqualTo(4.0);
  }

  @Test
  void estimatesStayCloseOnManyValues() {
    List<Double> values = new Random(4).doubles(100_000).boxed().toList();
    List<Long> integers =
        LongStream.range(0, 200_000).map(value -> value % 100_000).boxed().toList();

    assertThat((Double) aggregate("percentile_approx", PrimitiveType.DOUBLE, values, 3, 0.9))
        .isCloseTo(0.9, within(0.005));
    assertThat((Long) aggregate("approx_distinct", PrimitiveType.BIGINT, integers, 3))
        .isCloseTo(100_000L, withinPercentage(3));
  }

  private static @Nullable Object aggregate(
      String name, DataType type, List<?> values, int parts, Double... constants) {
    List<Argument> arguments =
        Stream.concat(
                Stream.of(Argument.varying(type)),
                Stream.of(constants)
                    .map(constant -> Argument.constant(PrimitiveType.DOUBLE, constant)))
            .toList();
    AggregateFunction function = new FunctionRegistry().aggregate(name, arguments);
    Supplier<AggregateState> states =
        function.states(new CallSite(function.signature(), arguments, ENVIRONMENT, 0));
    Method add = function.javaMethod("add").orElseThrow();
    AggregateState partial = states.get();
    AggregateState whole = states.get();
    for (int part = 0; part < parts; part++) {
      partial.reset();
      for (int i = part; i < values.size(); i += parts) {
        try {
          add.invoke(
              partial, Stream.concat(Stream.of(values.get(i)), Stream.of(constants)).toArray());
        } catch (ReflectiveOperationException e) {
          throw Implementations.unwrap(e);
        }
      }
      ByteSink written = new ByteSink();
      partial.write(written);
      ByteSource in = new ByteSource().pointAt(written.bytes(), 0);
      whole.merge(in);
      assertThat(in.position()).isEqualTo(written.size());
    }
    return whole.finish();
  }
}
