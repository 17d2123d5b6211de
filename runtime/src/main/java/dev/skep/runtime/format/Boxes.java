package dev.skep.runtime.format;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import java.math.BigDecimal;

/** Converts between boxed values and the primitives that cursors and writers pass. */
public final class Boxes {
  private Boxes() {}

  /** The box of what {@link RowCursor#readLong} gives for the type. */
  public static Object ofLong(DataType type, long value) {
    if (type instanceof DecimalType decimal) {
      return BigDecimal.valueOf(value, decimal.scale());
    }
    return switch ((PrimitiveType) type) {
      case TINYINT -> Byte.valueOf((byte) value);
      case SMALLINT -> Short.valueOf((short) value);
      case BIGINT -> Long.valueOf(value);
      default -> Integer.valueOf((int) value);
    };
  }

  public static Object ofDouble(DataType type, double value) {
    if (type == PrimitiveType.FLOAT) {
      return (float) value;
    }
    return value;
  }

  public static long toLong(Object value) {
    return value instanceof BigDecimal decimal
        ? decimal.unscaledValue().longValue()
        : ((Number) value).longValue();
  }
}
