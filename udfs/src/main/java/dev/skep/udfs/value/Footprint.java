package dev.skep.udfs.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Estimates the heap that boxed values hold, for those who keep many and must stay in a budget. */
public final class Footprint {
  private static final long SMALL_OBJECT = 24;
  private static final long LARGE_OBJECT = 48;

  private Footprint() {}

  /** About how many bytes a retained value and the reference to it take. */
  public static long of(@Nullable Object value) {
    if (value instanceof Text text) {
      return LARGE_OBJECT + text.length();
    }
    if (value == null || value instanceof Number) {
      return value instanceof BigDecimal ? LARGE_OBJECT : SMALL_OBJECT;
    }
    return LARGE_OBJECT + ofParts(value);
  }

  private static long ofParts(Object value) {
    long bytes = 0;
    if (value instanceof List<?> list) {
      for (Object element : list) {
        bytes += of(element);
      }
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        bytes += LARGE_OBJECT + of(entry.getKey()) + of(entry.getValue());
      }
    } else if (value instanceof UnionValue union) {
      bytes = of(union.value());
    }
    return bytes;
  }
}
