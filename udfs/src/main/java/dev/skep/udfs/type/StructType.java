package dev.skep.udfs.type;

import java.util.List;
import java.util.stream.Collectors;

/** Named fields, held as a {@link List} of their boxes in the order of declaration. */
public record StructType(List<Field> fields) implements DataType {
  /** One field of a struct. */
  public record Field(String name, DataType type) {
    @Override
    public String toString() {
      return name + ":" + type;
    }
  }

  public StructType {
    fields = List.copyOf(fields);
  }

  public List<DataType> fieldTypes() {
    return fields.stream().map(Field::type).toList();
  }

  @Override
  public Class<?> javaType() {
    return List.class;
  }

  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(Collectors.joining(",", "struct<", ">"));
  }
}
