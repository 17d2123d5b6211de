package dev.skep.udfs.type;

import dev.skep.udfs.value.UnionValue;
import java.util.List;
import java.util.stream.Collectors;

/** A value of one of several types, held as a {@link UnionValue}. */
public record UnionType(List<DataType> alternatives) implements DataType {
  public UnionType {
    alternatives = List.copyOf(alternatives);
  }

  @Override
  public Class<?> javaType() {
    return UnionValue.class;
  }

  @Override
  public String toString() {
    return alternatives.stream()
        .map(DataType::toString)
        .collect(Collectors.joining(",", "uniontype<", ">"));
  }
}
