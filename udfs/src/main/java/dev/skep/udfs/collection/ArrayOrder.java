package dev.skep.udfs.collection;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.ValueOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The functions that compare an array's elements, and the order of one call site's. */
public final class ArrayOrder {
  private final Comparator<@Nullable Object> order;

  public ArrayOrder(CallSite site) {
    order = ValueOrder.of(((ArrayType) site.signature().parameterTypes().get(0)).element());
  }

  @Builtin(
      name = "array_contains",
      usage = "array_contains(array, value)",
      help = "Whether the array holds the value. False if either is NULL.",
      example = "array_contains(array(1, 2), 2)",
      result = "true")
  public static <T> boolean contains(
      ArrayOrder elements, @Nullable List<T> array, @Nullable T value) {
    return array != null && value != null && position(elements, array, value) > 0;
  }

  @Builtin(
      name = "array_position",
      usage = "array_position(array, value)",
      help = "Where the value first stands in the array, counting from 1; 0 if it is not there.",
      example = "array_position(array('a', 'b'), 'b')",
      result = "2")
  public static <T> int position(ArrayOrder elements, List<T> array, T value) {
    for (int i = 0; i < array.size(); i++) {
      if (elements.order.compare(array.get(i), value) == 0) {
        return i + 1;
      }
    }
    return 0;
  }

  @Builtin(
      name = "array_remove",
      usage = "array_remove(array, value)",
      help = "The array without the elements that equal the value.",
      example = "array_remove(array(1, 2, 1), 1)",
      result = "[2]")
  public static <T> List<T> remove(ArrayOrder elements, List<T> array, T value) {
    List<T> kept = new ArrayList<>(array);
    kept.removeIf(element -> elements.order.compare(element, value) == 0);
    return kept;
  }

  @Builtin(
      name = "array_min",
      usage = "array_min(array)",
      help = "The least element that is not NULL.",
      example = "array_min(array(3, NULL, 2))",
      result = "2")
  public static <T> @Nullable T min(ArrayOrder elements, List<T> array) {
    return array.stream().filter(Objects::nonNull).min(elements.order).orElse(null);
  }

  @Builtin(
      name = "array_max",
      usage = "array_max(array)",
      help = "The greatest element that is not NULL.",
      example = "array_max(array(3, NULL, 2))",
      result = "3")
  public static <T> @Nullable T max(ArrayOrder elements, List<T> array) {
    return array.stream().filter(Objects::nonNull).max(elements.order).orElse(null);
  }

  @Builtin(
      name = "sort_array",
      usage = "sort_array(array)",
      help = "The array in ascending order, with NULLs first.",
      example = "sort_array(array(3, 1, 2))",
      result = "[1,2,3]")
  public static <T> List<T> sort(ArrayOrder elements, List<T> array) {
    List<T> sorted = new ArrayList<>(array);
    sorted.sort(elements.order);
    return sorted;
  }
}
