package dev.skep.udfs.type;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TypeProperties {
  @Provide
  Arbitrary<DataType> types() {
    return Samples.types(2);
  }

  @Provide
  Arbitrary<Samples.Typed> values() {
    return Samples.typed(types());
  }

  @Property(seed = "1", tries = 300)
  void aTypeReadsBackFromItsName(@ForAll("types") DataType type) {
    assertThat(TypeParser.parse(TypeParser.format(type))).isEqualTo(type);
  }

  @Property(seed = "1", tries = 300)
  void aValueReadsBackFromItsBytes(@ForAll("values") Samples.Typed sample) {
    ByteSink out = new ByteSink();
    ValueCodec.write(sample.type(), sample.value(), out);
    ByteSource in = new ByteSource().pointAt(out.bytes(), 0);

    Object read = ValueCodec.read(sample.type(), in);
    Arrays.fill(out.bytes(), (byte) 0);

    assertThat(read).isEqualTo(sample.value());
    assertThat(in.position()).isEqualTo(out.size());
    assertThat(ValueOrder.of(sample.type()).compare(read, sample.value())).isZero();
  }

  @Property(seed = "1")
  void bothTypesCastToTheTypeInWhichTheyMeet(
      @ForAll("types") DataType left, @ForAll("types") DataType right) {
    Stream.of(
            Coercions.common(left, right),
            Coercions.forUnion(left, right),
            Coercions.forComparison(left, right))
        .flatMap(Optional::stream)
        .forEach(
            met ->
                assertThat(List.of(left, right)).allMatch(type -> Coercions.isExplicit(type, met)));
  }
}
