package dev.skep.udfs.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.type.TypeParser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionRegistryTest {
  private final FunctionRegistry registry = new FunctionRegistry();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          +     | tinyint smallint               | smallint
          +     | bigint float                   | float
          +     | decimal(5,2) int               | decimal(13,2)
          +     | decimal(5,2) float             | float
          +     | decimal(5,2) varchar(3)        | double
          +     | int void                       | int
          +     | date interval_year_month       | date
          +     | date interval_day_time         | timestamp
          -     | date date                      | interval_day_time
          /     | tinyint tinyint                | double
          /     | decimal(38,18) decimal(38,18)  | decimal(38,6)
          ABS   | tinyint                        | int
          abs   | float                          | double
          round | smallint int                   | smallint
          round | string                         | double
          index | map<int,array<date>> bigint    | array<date>
          array | int decimal(3,2) void          | array<decimal(12,2)>
          """)
  void aCallTakesTheOverloadThatHiveWould(String name, String types, String result) {
    assertThat(registry.scalar(name, arguments(types)).signature().resultType())
        .hasToString(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sqtr  | int              | Unknown function sqtr; did you mean sqrt?
          sqrt  | boolean          | The function sqrt cannot take (boolean); it takes (double)
          log   | int int int      | The function log cannot take (int, int, int); it takes (double, double) or (double)
          round | decimal(5,2) int | Argument 2 of round must be a constant
          """)
  void aRefusalSaysWhatWouldDo(String name, String types, String message) {
    assertThatThrownBy(() -> registry.scalar(name, arguments(types))).hasMessage(message);
  }

  @Test
  void internalNamesResolveButAreNotListed() {
    assertThat(registry.kind("$fail")).contains(FunctionKind.SCALAR);
    assertThat(registry.names()).contains("pow", "power").doesNotContain("$fail").isSorted();
  }

  private static List<Argument> arguments(String types) {
    return Stream.of(types.split(" ")).map(TypeParser::parse).map(Argument::varying).toList();
  }
}
