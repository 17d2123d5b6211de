package dev.skep.udfs.bucketing;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/** Hive's first hash of a primitive value, which is mostly that of the Java object it holds. */
final class JavaHash {
  private JavaHash() {}

  static int of(DataType type, Object value) {
    if (value instanceof Text text) {
      int hash = type == PrimitiveType.STRING ? 0 : 1;
      for (int i = 0; i < text.length(); i++) {
        hash = 31 * hash + text.byteAt(i);
      }
      return hash;
    }
    if (value instanceof BigDecimal number) {
      return normalized(number).hashCode();
    }
    if (value instanceof LocalDateTime time) {
      Instant instant = time.toInstant(ZoneOffset.UTC);
      return Long.hashCode((instant.getEpochSecond() << 30) | instant.getNano());
    }
    if (value instanceof Duration length) {
      return of(length);
    }
    return value instanceof Boolean truth ? (truth ? 1 : 0) : value.hashCode();
  }

  /** Hive's seconds and nanoseconds both carry the interval's sign. */
  static int of(Duration length) {
    int sign = length.isNegative() ? -1 : 1;
    long seconds = sign * length.abs().toSeconds();
    return (17 * 37 + (int) (seconds ^ (seconds >> 32))) * 37 + sign * length.abs().toNanosPart();
  }

  /** The number as Hive holds it: with no zeros at the end of its fraction. */
  static BigDecimal normalized(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }
}
