package dev.skep.driver;

import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.UnionType;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import java.time.LocalDate;
import java.time.Period;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the engine's values into those that {@link Result} promises, which borrow nothing. */
final class JavaValues {
  private JavaValues() {}

  static @Nullable Object of(DataType type, @Nullable Object value) {
    if (value == null) {
      return null;
    } else if (value instanceof Text text) {
      return type == PrimitiveType.BINARY ? text.toByteArray() : text.toString();
    } else if (type == PrimitiveType.DATE) {
      return LocalDate.ofEpochDay((int) value);
    } else if (type == PrimitiveType.INTERVAL_YEAR_MONTH) {
      return Period.ofMonths((int) value).normalized();
    } else if (type instanceof ArrayType array) {
      List<@Nullable Object> elements = new ArrayList<>();
      ((List<?>) value).forEach(element -> elements.add(of(array.element(), element)));
      return elements;
    }
    return value instanceof List || value instanceof Map || value instanceof UnionValue
        ? entries(type, value)
        : value;
  }

  private static Map<@Nullable Object, @Nullable Object> entries(DataType type, Object value) {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    if (type instanceof MapType map) {
      ((Map<?, ?>) value)
          .forEach((key, entry) -> entries.put(of(map.key(), key), of(map.value(), entry)));
    } else if (type instanceof StructType struct) {
      Iterator<?> values = ((List<?>) value).iterator();
      struct.fields().forEach(field -> entries.put(field.name(), of(field.type(), values.next())));
    } else {
      UnionValue union = (UnionValue) value;
      entries.put(
          union.tag(), of(((UnionType) type).alternatives().get(union.tag()), union.value()));
    }
    return entries;
  }
}
