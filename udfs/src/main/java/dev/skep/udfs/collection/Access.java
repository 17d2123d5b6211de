package dev.skep.udfs.collection;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the size and the contents of arrays and maps. */
public final class Access {
  private Access() {}

  @Builtin(
      name = "size",
      usage = "size(collection)",
      help = "How many elements an array has, or entries a map. -1 for NULL.",
      example = "size(array('a', 'b'))",
      result = "2")
  public static int size(@Nullable List<?> array) {
    return array == null ? -1 : array.size();
  }

  @Overload
  public static int size(@Nullable Map<?, ?> map) {
    return map == null ? -1 : map.size();
  }

  @Builtin(
      name = "index",
      usage = "array[n], map[key]",
      help =
          "An array's element at a position that counts from 0, or a map's value for a key. NULL if there is none.",
      example = "array('a', 'b')[1]",
      result = "b")
  public static <T> @Nullable T index(List<T> array, long position) {
    return position >= 0 && position < array.size() ? array.get((int) position) : null;
  }

  @Overload
  public static <K, V> @Nullable V index(Map<K, V> map, K key) {
    return map.get(key);
  }

  @Builtin(
      name = "map_keys",
      usage = "map_keys(map)",
      help = "The map's keys, in the order of its entries. Empty for NULL.",
      example = "map_keys(map('a', 1, 'b', 2))",
      result = "[\"a\",\"b\"]")
  public static <K> List<K> keys(@Nullable Map<K, ?> map) {
    return map == null ? new ArrayList<>() : new ArrayList<>(map.keySet());
  }

  @Builtin(
      name = "map_values",
      usage = "map_values(map)",
      help = "The map's values, in the order of its entries. Empty for NULL.",
      example = "map_values(map('a', 1, 'b', 2))",
      result = "[1,2]")
  public static <V> List<V> values(@Nullable Map<?, V> map) {
    return map == null ? new ArrayList<>() : new ArrayList<>(map.values());
  }
}
