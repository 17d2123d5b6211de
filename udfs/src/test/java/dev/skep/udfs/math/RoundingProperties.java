package dev.skep.udfs.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RoundingProperties {
  @Property(seed = "1")
  void aDoubleRoundsAsItsPrintedDigitsDo(
      @ForAll int digits,
      @ForAll @IntRange(max = 8) int scale,
      @ForAll @IntRange(min = -2, max = 11) int places) {
    double x = BigDecimal.valueOf(digits, scale).doubleValue();
    BigDecimal printed = BigDecimal.valueOf(x);

    assertThat(Rounding.round(x, places))
        .isEqualTo(printed.setScale(places, RoundingMode.HALF_UP).doubleValue());
    assertThat(Rounding.roundEven(x, places))
        .isEqualTo(printed.setScale(places, RoundingMode.HALF_EVEN).doubleValue());
  }
}
