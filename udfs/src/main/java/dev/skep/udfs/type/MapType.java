package dev.skep.udfs.type;

import java.util.Map;

/** Keys with their values, held as a {@link Map} of boxes that keeps its entries' order. */
public record MapType(DataType key, DataType value) implements DataType {
  @Override
  public Class<?> javaType() {
    return Map.class;
  }

  @Override
  public String toString() {
    return "map<" + key + "," + value + ">";
  }
}
