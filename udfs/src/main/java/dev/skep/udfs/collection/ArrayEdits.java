package dev.skep.udfs.collection;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.registry.Builtin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes one array from others. The elements keep their order. */
public final class ArrayEdits {
  private ArrayEdits() {}

  @Builtin(
      name = "array_append",
      usage = "array_append(array, value)",
      help = "The array with the value, which may be NULL, at its end.",
      example = "array_append(array(1, 2), 3)",
      result = "[1,2,3]")
  public static <T> List<@Nullable T> append(List<T> array, @Nullable T value) {
    List<@Nullable T> longer = new ArrayList<>(array);
    longer.add(value);
    return longer;
  }

  @Builtin(
      name = "array_compact",
      usage = "array_compact(array)",
      help = "The array without its NULLs.",
      example = "array_compact(array(1, NULL, 2))",
      result = "[1,2]")
  public static <T> List<T> compact(List<T> array) {
    List<T> kept = new ArrayList<>(array);
    kept.removeIf(Objects::isNull);
    return kept;
  }

  @Builtin(
      name = "array_slice",
      usage = "array_slice(array, start, length)",
      help =
          "That many elements from a position that counts from 0. Empty if they would reach beyond the array's end.",
      example = "array_slice(array(1, 2, 3, 4), 1, 2)",
      result = "[2,3]")
  public static <T> List<T> slice(List<T> array, int start, int length) {
    if (start < 0 || length < 0) {
      throw new SkepException(
          "The start and the length of array_slice must not be negative, but are "
              + start
              + " and "
              + length);
    }
    return length > array.size() - start ? new ArrayList<>() : array.subList(start, start + length);
  }

  @Builtin(
      name = "array_distinct",
      usage = "array_distinct(array)",
      help = "The array with only the first of equal elements.",
      example = "array_distinct(array(2, 1, 2))",
      result = "[2,1]")
  public static <T> List<T> distinct(List<T> array) {
    return new ArrayList<>(new LinkedHashSet<>(array));
  }

  @Builtin(
      name = "array_union",
      usage = "array_union(a, b)",
      help = "The distinct elements that are in either array.",
      example = "array_union(array(1, 2), array(2, 3))",
      result = "[1,2,3]")
  public static <T> List<T> union(List<T> first, List<T> second) {
    Set<T> all = new LinkedHashSet<>(first);
    all.addAll(second);
    return new ArrayList<>(all);
  }

  @Builtin(
      name = "array_intersect",
      usage = "array_intersect(a, b)",
      help = "The distinct elements of a that are also in b.",
      example = "array_intersect(array(1, 2), array(2, 3))",
      result = "[2]")
  public static <T> List<T> intersect(List<T> first, List<T> second) {
    List<T> kept = distinct(first);
    kept.retainAll(new HashSet<>(second));
    return kept;
  }

  @Builtin(
      name = "array_except",
      usage = "array_except(a, b)",
      help = "The distinct elements of a that are not in b.",
      example = "array_except(array(1, 2), array(2, 3))",
      result = "[1]")
  public static <T> List<T> except(List<T> first, List<T> second) {
    List<T> kept = distinct(first);
    kept.removeAll(new HashSet<>(second));
    return kept;
  }
}
