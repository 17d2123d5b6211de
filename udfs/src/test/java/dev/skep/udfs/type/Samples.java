package dev.skep.udfs.type;

import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random types, and random boxed values of them. */
public final class Samples {
  private static final int FIRST_DAY = (int) LocalDate.of(0, 1, 1).toEpochDay();
  private static final int LAST_DAY = (int) LocalDate.of(9999, 12, 31).toEpochDay();

  /** A value with its type. */
  public record Typed(DataType type, Object value) {}

  private Samples() {}

  public static Arbitrary<DataType> primitiveTypes() {
    Arbitrary<DataType> decimals =
        Arbitraries.integers()
            .between(1, 38)
            .flatMap(
                precision ->
                    Arbitraries.integers()
                        .between(0, precision)
                        .map(scale -> new DecimalType(precision, scale)));
    return Arbitraries.oneOf(
        Arbitraries.<DataType>of(PrimitiveType.values()),
        Arbitraries.<DataType>of(PrimitiveType.values()),
        Arbitraries.of(new CharType(6), new VarcharType(6)),
        decimals);
  }

  public static Arbitrary<DataType> types(int depth) {
    if (depth == 0) {
      return primitiveTypes();
    }
    Arbitrary<DataType> parts = types(depth - 1);
    Arbitrary<StructType.Field> fields =
        Combinators.combine(Arbitraries.strings().withChars("aB_`:,<> é").ofMaxLength(4), parts)
            .as(StructType.Field::new);
    return Arbitraries.oneOf(
        primitiveTypes(),
        parts.map(ArrayType::new),
        Combinators.combine(primitiveTypes(), parts).as(MapType::new),
        fields.list().ofMaxSize(3).map(StructType::new),
        parts.list().ofMinSize(1).ofMaxSize(3).map(UnionType::new));
  }

  public static Arbitrary<Typed> typed(Arbitrary<DataType> types) {
    return types.flatMap(type -> values(type).map(value -> new Typed(type, value)));
  }

  /** Some of them are NULL. */
  public static Arbitrary<Object> values(DataType type) {
    return present(type).map(value -> (Object) value).injectNull(0.05);
  }

  private static Arbitrary<?> present(DataType type) {
    if (type instanceof PrimitiveType primitive) {
      return primitives(primitive);
    }
    if (type instanceof DecimalType decimal) {
      BigInteger most = BigInteger.TEN.pow(decimal.precision()).subtract(BigInteger.ONE);
      return Arbitraries.bigIntegers()
          .between(most.negate(), most)
          .map(unscaled -> new BigDecimal(unscaled, decimal.scale()));
    }
    if (type instanceof ArrayType array) {
      return values(array.element()).list().ofMaxSize(3);
    }
    if (type instanceof MapType map) {
      return Combinators.combine(values(map.key()), values(map.value()))
          .as(Collections::singletonMap);
    }
    if (type instanceof StructType struct) {
      return Combinators.combine(struct.fieldTypes().stream().map(Samples::values).toList())
          .as(ArrayList::new);
    }
    if (type instanceof UnionType union) {
      return Arbitraries.integers()
          .between(0, union.alternatives().size() - 1)
          .flatMap(
              tag ->
                  values(union.alternatives().get(tag)).map(value -> new UnionValue(tag, value)));
    }
    return Arbitraries.strings().withChars("019.-eé").ofMaxLength(6).map(Text::of);
  }

  private static Arbitrary<?> primitives(PrimitiveType type) {
    Arbitrary<Integer> days = Arbitraries.integers().between(FIRST_DAY, LAST_DAY);
    Arbitrary<Duration> lengths =
        Combinators.combine(days, Arbitraries.longs().between(0, LocalTime.MAX.toNanoOfDay()))
            .as((day, nanoseconds) -> Duration.ofDays(day).plusNanos(nanoseconds));
    return switch (type) {
      case VOID -> Arbitraries.just(null);
      case BOOLEAN -> Arbitraries.of(true, false);
      case TINYINT -> Arbitraries.bytes();
      case SMALLINT -> Arbitraries.shorts();
      case INT -> Arbitraries.integers();
      case BIGINT -> Arbitraries.longs();
      case FLOAT -> Arbitraries.integers().map(Float::intBitsToFloat);
      case DOUBLE -> Arbitraries.longs().map(Double::longBitsToDouble);
      case STRING, BINARY ->
          Arbitraries.strings().withChars("0123456789.-+eE: Té\"").ofMaxLength(20).map(Text::of);
      case DATE, INTERVAL_YEAR_MONTH -> days;
      case TIMESTAMP -> lengths.map(length -> LocalDate.EPOCH.atStartOfDay().plus(length));
      case TIMESTAMP_LOCAL_ZONE -> lengths.map(Instant.EPOCH::plus);
      case INTERVAL_DAY_TIME -> lengths;
    };
  }
}
