package dev.skep.udfs.type;

import java.util.List;

/** A sequence of values, held as a {@link List} of their boxes. */
public record ArrayType(DataType element) implements DataType {
  @Override
  public Class<?> javaType() {
    return List.class;
  }

  @Override
  public String toString() {
    return "array<" + element + ">";
  }
}
