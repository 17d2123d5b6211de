package dev.skep.runtime.codegen;

import dev.skep.runtime.operator.Unscaled;
import dev.skep.udfs.type.DataType;
import java.util.List;

/**
 * A SQL value in generated code, as Java expressions that are cheap and have no effects.
 *
 * @param value meaningless if {@code isNull} holds
 * @param wide the {@code BigDecimal} that counts when {@code value} is {@link Unscaled#WIDE}
 */
record Value(DataType type, String isNull, String value, String wide) {
  static Value notNull(DataType type, String value) {
    return new Value(type, "false", value, "null");
  }

  static Value nullOf(DataType type) {
    return new Value(type, "true", "(" + Representation.of(type).zero + ")", "null");
  }

  Representation representation() {
    return Representation.of(type);
  }

  /** The same Java value under a type of the same representation. */
  Value as(DataType other) {
    return new Value(other, isNull, value, wide);
  }

  boolean isAlwaysNull() {
    return isNull.equals("true");
  }

  String isPresent() {
    return isNull.equals("false") ? "true" : "!" + isNull;
  }

  /** Whether this BOOLEAN is TRUE. */
  String isTrue() {
    return isNull.equals("false") ? value : "(!" + isNull + " && " + value + ")";
  }

  /** Whether any of the values is NULL. */
  static String anyNull(List<Value> values) {
    List<String> tests =
        values.stream().map(Value::isNull).filter(test -> !test.equals("false")).toList();
    return tests.isEmpty() ? "false" : "(" + String.join(" || ", tests) + ")";
  }
}
