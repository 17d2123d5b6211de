package dev.skep.udfs.value;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What can be done with a boxed value without knowing its type. */
public final class Values {
  private Values() {}

  /** An equal value that borrows nothing, and so can be kept beyond the current row. */
  public static @Nullable Object retain(@Nullable Object value) {
    if (value instanceof Text text) {
      return text.copy();
    }
    if (value instanceof List<?> list) {
      List<@Nullable Object> copy = new ArrayList<>(list.size());
      for (Object element : list) {
        copy.add(retain(element));
      }
      return copy;
    }
    if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
      map.forEach((key, entry) -> copy.put(retain(key), retain(entry)));
      return copy;
    }
    return value instanceof UnionValue union
        ? new UnionValue(union.tag(), retain(union.value()))
        : value;
  }
}
