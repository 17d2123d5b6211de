package dev.skep.udfs.system;

import dev.skep.udfs.cast.TimeCasts;
import dev.skep.udfs.cast.ValueText;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.Text;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Passes SQL values to Java methods, and takes their results back. */
final class JavaValues {
  private static final Map<Class<?>, DataType> RESULT_TYPES =
      Map.ofEntries(
          Map.entry(Boolean.class, PrimitiveType.BOOLEAN),
          Map.entry(Byte.class, PrimitiveType.TINYINT),
          Map.entry(Short.class, PrimitiveType.SMALLINT),
          Map.entry(Integer.class, PrimitiveType.INT),
          Map.entry(Long.class, PrimitiveType.BIGINT),
          Map.entry(Float.class, PrimitiveType.FLOAT),
          Map.entry(Double.class, PrimitiveType.DOUBLE),
          Map.entry(String.class, PrimitiveType.STRING),
          Map.entry(Character.class, PrimitiveType.STRING),
          Map.entry(byte[].class, PrimitiveType.BINARY),
          Map.entry(BigDecimal.class, new DecimalType(38, 18)));

  private JavaValues() {}

  /** The class of what {@link #toJava} gives. */
  static Class<?> javaClass(DataType type) {
    if (type == PrimitiveType.BINARY) {
      return byte[].class;
    }
    if (type == PrimitiveType.DATE || type == PrimitiveType.TIMESTAMP) {
      return ReflectedTime.class;
    }
    return TypeFamilies.isText(type) ? String.class : type.javaType();
  }

  static @Nullable Object toJava(DataType type, @Nullable Object value) {
    if (value instanceof Text text) {
      return type == PrimitiveType.BINARY ? text.toByteArray() : text.toString();
    }
    if (value instanceof Integer days && type == PrimitiveType.DATE) {
      return new ReflectedTime(
          TimeCasts.toTimestamp(days.intValue()), ValueText.of(type, days, ZoneOffset.UTC));
    }
    return value instanceof LocalDateTime time
        ? new ReflectedTime(time, ValueText.of(type, time, ZoneOffset.UTC))
        : value;
  }

  /** The SQL type of a method's results, if they have one. */
  static Optional<DataType> sqlType(Class<?> result) {
    return Optional.ofNullable(RESULT_TYPES.get(boxed(result)));
  }

  static Class<?> boxed(Class<?> type) {
    return MethodType.methodType(type).wrap().returnType();
  }

  static @Nullable Object toSql(@Nullable Object result) {
    if (result instanceof String || result instanceof Character) {
      return Text.of(result.toString());
    }
    return result instanceof byte[] bytes ? Text.of(bytes) : result;
  }
}
