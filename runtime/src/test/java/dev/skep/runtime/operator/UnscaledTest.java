package dev.skep.runtime.operator;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class UnscaledTest {
  @Property(seed = "1")
  void arithmeticIsExactOrWide(@ForAll long left, @ForAll long right) {
    BigInteger a = BigInteger.valueOf(left);
    BigInteger b = BigInteger.valueOf(right);
    boolean wide = left == Unscaled.WIDE || right == Unscaled.WIDE;
    assertThat(Unscaled.add(left, right)).isEqualTo(expected(a.add(b), wide));
    assertThat(Unscaled.subtract(left, right)).isEqualTo(expected(a.subtract(b), wide));
    assertThat(Unscaled.multiply(left, right)).isEqualTo(expected(a.multiply(b), wide));
  }

  private static long expected(BigInteger exact, boolean wideOperand) {
    return wideOperand || exact.bitLength() >= Long.SIZE ? Unscaled.WIDE : exact.longValueExact();
  }
}
