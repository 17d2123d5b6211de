package dev.skep.udfs.type;

import dev.skep.udfs.value.Text;

/** Text of at most {@code length} characters. */
public record VarcharType(int length) implements DataType {
  public static final int MAX_LENGTH = 65535;

  @Override
  public Class<?> javaType() {
    return Text.class;
  }

  @Override
  public String toString() {
    return "varchar(" + length + ")";
  }
}
