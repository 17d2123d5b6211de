package dev.skep.udfs.type;

import dev.skep.udfs.value.UnionValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The order of boxed values, which is also that of keys. */
public final class ValueOrder implements Comparator<@Nullable Object> {
  private final DataType type;
  private final ValueOrder[] parts;
  private final boolean nullsLast;

  private ValueOrder(DataType type, boolean nullsLast) {
    this.type = type;
    this.nullsLast = nullsLast;
    List<DataType> partTypes = NestedTypes.parts(type);
    parts = new ValueOrder[partTypes.size()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = new ValueOrder(partTypes.get(i), nullsLast);
    }
  }

  /** NULL comes first, at any depth. -0.0 equals 0.0, and NaN equals itself and comes last. */
  public static Comparator<@Nullable Object> of(DataType type) {
    return new ValueOrder(type, false);
  }

  /** The same order, but for NULL, which comes last at any depth. */
  public static Comparator<@Nullable Object> withNullsLast(DataType type) {
    return new ValueOrder(type, true);
  }

  @Override
  @SuppressWarnings("unchecked") // Both values are boxes of one type, and each box is comparable.
  public int compare(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return Boolean.compare(left != null, right != null) * (nullsLast ? -1 : 1);
    }
    if (TypeFamilies.isFloating(type)) {
      // Adding zero turns -0.0 into 0.0.
      return Double.compare(
          ((Number) left).doubleValue() + 0.0, ((Number) right).doubleValue() + 0.0);
    }
    return TypeFamilies.isNested(type)
        ? compareNested(left, right)
        : ((Comparable<Object>) left).compareTo(right);
  }

  private int compareNested(Object left, Object right) {
    if (left instanceof UnionValue first) {
      UnionValue second = (UnionValue) right;
      return first.tag() == second.tag()
          ? parts[first.tag()].compare(first.value(), second.value())
          : Integer.compare(first.tag(), second.tag());
    }
    return left instanceof Map<?, ?> first
        ? compareMaps(first, (Map<?, ?>) right)
        : compareLists((List<?>) left, (List<?>) right);
  }

  private int compareLists(List<?> left, List<?> right) {
    boolean isArray = type instanceof ArrayType;
    for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
      int order = parts[isArray ? 0 : i].compare(left.get(i), right.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  /** The order of a map's entries does not count: they are compared in the order of their keys. */
  private int compareMaps(Map<?, ?> left, Map<?, ?> right) {
    if (left.size() != right.size()) {
      return Integer.compare(left.size(), right.size());
    }
    Iterator<Map.Entry<?, ?>> others = sortedEntries(right).iterator();
    for (Map.Entry<?, ?> entry : sortedEntries(left)) {
      Map.Entry<?, ?> other = others.next();
      int order = parts[0].compare(entry.getKey(), other.getKey());
      if (order == 0) {
        order = parts[1].compare(entry.getValue(), other.getValue());
      }
      if (order != 0) {
        return order;
      }
    }
    return 0;
  }

  private List<Map.Entry<?, ?>> sortedEntries(Map<?, ?> map) {
    List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
    entries.sort((first, second) -> parts[0].compare(first.getKey(), second.getKey()));
    return entries;
  }
}
