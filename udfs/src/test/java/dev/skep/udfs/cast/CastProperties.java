package dev.skep.udfs.cast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.Coercions;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.Samples;
import dev.skep.udfs.type.VarcharType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class CastProperties {
  private static final Environment SESSION =
      new Environment(
          0, "UTC", "user", "default", 0, Map.of("hive.strict.timestamp.conversion", "false"));

  @Provide
  Arbitrary<Samples.Typed> primitives() {
    return Samples.typed(Samples.primitiveTypes());
  }

  @Provide
  Arbitrary<DecimalType> decimalTypes() {
    return Samples.primitiveTypes()
        .filter(DecimalType.class::isInstance)
        .map(DecimalType.class::cast);
  }

  /** Numbers as text, with and without a sign, a fraction and an exponent. */
  @Provide
  Arbitrary<String> numerals() {
    Arbitrary<String> digits = Arbitraries.strings().withChars("004599").ofMaxLength(22);
    return Combinators.combine(
            Arbitraries.of("", "-", "+"), digits, digits, Arbitraries.of("", "", "e3", "E-7"))
        .as(
            (sign, whole, fraction, exponent) ->
                sign + (fraction.isEmpty() ? whole + "5" : whole + "." + fraction) + exponent);
  }

  @Property(seed = "1", tries = 500)
  void aValueReadsBackFromItsText(@ForAll("primitives") Samples.Typed sample) {
    if (sample.type() != PrimitiveType.VOID) {
      Object text = cast(sample.type(), PrimitiveType.STRING, sample.value());

      assertThat(cast(PrimitiveType.STRING, sample.type(), text)).isEqualTo(sample.value());
    }
  }

  @Property(seed = "1", tries = 300)
  void everyAllowedCastGivesNullOrAValueOfItsType(@ForAll("primitives") Samples.Typed sample) {
    List<DataType> targets = new ArrayList<>(List.of(PrimitiveType.values()));
    targets.addAll(List.of(new DecimalType(12, 3), new CharType(2), new VarcharType(2)));
    targets.removeIf(to -> !Coercions.isExplicit(sample.type(), to));

    for (DataType to : targets) {
      Class<?> box = MethodType.methodType(to.javaType()).wrap().returnType();
      assertThat(cast(sample.type(), to, sample.value()))
          .as("to %s", to)
          .matches(result -> result == null || box.isInstance(result));
    }
  }

  @Property(seed = "1")
  void textBecomesTheDecimalThatJavaRoundsItTo(
      @ForAll("numerals") String numeral, @ForAll("decimalTypes") DecimalType type) {
    assertThat(cast(PrimitiveType.STRING, type, Text.of(numeral)))
        .isEqualTo(type.fit(new BigDecimal(numeral)));
  }

  @Property(seed = "1")
  void exactNumbersOrderAsTheNumbersDo(
      @ForAll("numerals") String left, @ForAll("numerals") String right) {
    Text ofText = ExactNumbers.exact(Text.of(left));

    assertThat(ofText).isEqualTo(ExactNumbers.exact(new BigDecimal(left)));
    assertThat(Integer.signum(ofText.compareTo(ExactNumbers.exact(Text.of(right)))))
        .isEqualTo(new BigDecimal(left).compareTo(new BigDecimal(right)));
  }

  @Property(seed = "1")
  void anUnscaledDecimalIsWrittenAsJavaWritesIt(
      @ForAll long unscaled, @ForAll @IntRange(max = 38) int scale) {
    ByteSink out = new ByteSink(1);
    DecimalText.write(unscaled, scale, out);

    assertThat(out.viewIn(new Text()))
        .hasToString(BigDecimal.valueOf(unscaled, scale).toPlainString());
  }

  @Property(seed = "1")
  void aDateIsReadIfTheCalendarHasIt(
      @ForAll @IntRange(max = 9999) int year,
      @ForAll @IntRange(min = 1, max = 12) int month,
      @ForAll @IntRange(min = 27, max = 32) int day) {
    LocalDate first = LocalDate.of(year, month, 1);
    Integer expected =
        day <= first.lengthOfMonth() ? (int) first.withDayOfMonth(day).toEpochDay() : null;

    assertThat(TextCasts.toDate(Text.of("%04d-%02d-%02d".formatted(year, month, day))))
        .isEqualTo(expected);
    assertThat(TextCasts.toDate(Text.of(" %d-%d-%d".formatted(year, month, day))))
        .isEqualTo(expected);
  }

  private static Object cast(DataType from, DataType to, Object value) {
    return Casts.converter(from, to, SESSION).apply(value);
  }
}
