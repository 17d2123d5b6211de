package dev.skep.runtime.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.ValueOrder;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class KeyEncodingTest {
  @Property(seed = "1")
  void longsKeepTheirOrderAndReadBack(@ForAll long left, @ForAll long right) {
    assertSameOrder(PrimitiveType.BIGINT, left, right);
    assertThat(KeyDecoding.readLong(new ByteSource().pointAt(key(PrimitiveType.BIGINT, left))))
        .isEqualTo(left);
  }

  @Property(seed = "2")
  void doublesKeepTheirOrder(@ForAll("doubles") double left, @ForAll("doubles") double right) {
    assertSameOrder(PrimitiveType.DOUBLE, left, right);
  }

  @Provide
  Arbitrary<Double> doubles() {
    return Arbitraries.oneOf(
        Arbitraries.longs().map(Double::longBitsToDouble),
        Arbitraries.of(0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
  }

  @Property(seed = "3")
  void textsKeepTheirOrderAndReadBack(@ForAll("texts") Text left, @ForAll("texts") Text right) {
    assertSameOrder(PrimitiveType.BINARY, left, right);
    assertThat(
            KeyDecoding.readText(
                new ByteSource().pointAt(key(PrimitiveType.BINARY, left)), new Text()))
        .isEqualTo(left);
  }

  @Provide
  Arbitrary<Text> texts() {
    return Arbitraries.of((byte) 0, (byte) 1, (byte) 2, (byte) 'a', (byte) -1)
        .array(byte[].class)
        .ofMaxSize(5)
        .map(Text::of);
  }

  @Property(seed = "4")
  void wideDecimalsKeepTheirOrderAndAgreeWithLongs(
      @ForAll long high, @ForAll long low, @ForAll long other) {
    DecimalType type = new DecimalType(38, 2);
    BigDecimal wide = new BigDecimal(BigInteger.valueOf(high).multiply(BigInteger.valueOf(low)), 2);
    assertSameOrder(type, wide, BigDecimal.valueOf(other, 2));
    assertThat(key(type, BigDecimal.valueOf(other, 2))).isEqualTo(key(PrimitiveType.BIGINT, other));
  }

  @Property(seed = "5")
  void invertedKeysReverseTheOrder(@ForAll("texts") Text left, @ForAll("texts") Text right) {
    assertThat(Integer.signum(inverted(left).compareTo(inverted(right))))
        .isEqualTo(Integer.signum(right.compareTo(left)));
  }

  private static Text inverted(Text text) {
    ByteSink out = new ByteSink();
    KeyEncoding.writeText(out, text);
    KeyEncoding.invert(out, 0);
    return out.viewIn(new Text());
  }

  private static void assertSameOrder(DataType type, Object left, Object right) {
    assertThat(Integer.signum(key(type, left).compareTo(key(type, right))))
        .isEqualTo(Integer.signum(ValueOrder.of(type).compare(left, right)));
  }

  private static Text key(DataType type, Object value) {
    ByteSink out = new ByteSink();
    KeyEncoding.write(out, type, value);
    return out.viewIn(new Text());
  }
}
