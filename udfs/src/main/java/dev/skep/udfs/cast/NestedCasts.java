package dev.skep.udfs.cast;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.NestedTypes;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Casts an array, a map, a struct or a union part by part, at one call site. */
public final class NestedCasts {
  private final List<UnaryOperator<@Nullable Object>> parts = new ArrayList<>();
  private final boolean isArray;

  public NestedCasts(CallSite site) {
    DataType from = site.signature().parameterTypes().get(0);
    List<DataType> targets = NestedTypes.parts(site.signature().resultType());
    for (DataType part : NestedTypes.parts(from)) {
      parts.add(Casts.converter(part, targets.get(parts.size()), site.environment()));
    }
    isArray = from instanceof ArrayType;
  }

  /** The cast between types that hold their values alike. */
  public static Object same(Object value) {
    return value;
  }

  public static Text same(Text value) {
    return value;
  }

  public static Object convert(NestedCasts cast, Object value) {
    if (value instanceof UnionValue union) {
      return new UnionValue(union.tag(), cast.part(union.tag(), union.value()));
    }
    if (value instanceof Map<?, ?> map) {
      Map<@Nullable Object, @Nullable Object> result = new LinkedHashMap<>();
      map.forEach((key, entry) -> result.put(cast.part(0, key), cast.part(1, entry)));
      return result;
    }
    List<?> list = (List<?>) value;
    List<@Nullable Object> result = new ArrayList<>(list.size());
    for (Object element : list) {
      result.add(cast.part(cast.isArray ? 0 : result.size(), element));
    }
    return result;
  }

  private @Nullable Object part(int position, @Nullable Object value) {
    return parts.get(position).apply(value);
  }
}
