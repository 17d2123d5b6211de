package dev.skep.udfs.type;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A compact and lossless binary form of boxed values, NULL among them. */
public final class ValueCodec {
  private ValueCodec() {}

  public static void write(DataType type, @Nullable Object value, ByteSink out) {
    out.writeBoolean(value != null);
    if (value instanceof Text text) {
      out.writeText(text);
    } else if (value instanceof BigDecimal number) {
      writeDecimal(number, out);
    } else if (value != null && type instanceof PrimitiveType primitive) {
      writePrimitive(primitive, value, out);
    } else if (value != null) {
      writeNested(type, value, out);
    }
  }

  /** Reads a value that owns its bytes. */
  public static @Nullable Object read(DataType type, ByteSource in) {
    if (!in.readBoolean()) {
      return null;
    }
    if (type.javaType() == Text.class) {
      return in.readText(new Text()).copy();
    }
    if (type instanceof PrimitiveType primitive) {
      return readPrimitive(primitive, in);
    }
    return type instanceof DecimalType ? readDecimal(in) : readNested(type, in);
  }

  private static void writePrimitive(PrimitiveType type, Object value, ByteSink out) {
    switch (type) {
      case BOOLEAN -> out.writeBoolean((Boolean) value);
      case FLOAT -> out.writeInt(Float.floatToIntBits((Float) value));
      case DOUBLE -> out.writeDouble((Double) value);
      case TIMESTAMP -> writeInstant(((LocalDateTime) value).toInstant(ZoneOffset.UTC), out);
      case TIMESTAMP_LOCAL_ZONE -> writeInstant((Instant) value, out);
      case INTERVAL_DAY_TIME -> writeInstant(Instant.EPOCH.plus((Duration) value), out);
      default -> out.writeVarLong(((Number) value).longValue());
    }
  }

  private static Object readPrimitive(PrimitiveType type, ByteSource in) {
    return switch (type) {
      case BOOLEAN -> in.readBoolean();
      case TINYINT -> (byte) in.readVarInt();
      case SMALLINT -> (short) in.readVarInt();
      case BIGINT -> in.readVarLong();
      case FLOAT -> Float.intBitsToFloat(in.readInt());
      case DOUBLE -> in.readDouble();
      case TIMESTAMP -> LocalDateTime.ofInstant(readInstant(in), ZoneOffset.UTC);
      case TIMESTAMP_LOCAL_ZONE -> readInstant(in);
      case INTERVAL_DAY_TIME -> Duration.ofSeconds(in.readVarLong(), in.readVarInt());
      default -> in.readVarInt();
    };
  }

  private static void writeInstant(Instant instant, ByteSink out) {
    out.writeVarLong(instant.getEpochSecond());
    out.writeVarLong(instant.getNano());
  }

  private static Instant readInstant(ByteSource in) {
    return Instant.ofEpochSecond(in.readVarLong(), in.readVarInt());
  }

  /** Keeps the value's own scale, so that a running total need not fit its type. */
  private static void writeDecimal(BigDecimal number, ByteSink out) {
    BigInteger unscaled = number.unscaledValue();
    boolean wide = unscaled.bitLength() >= Long.SIZE;
    out.writeVarLong(2L * number.scale() + (wide ? 1 : 0));
    if (wide) {
      out.writeText(Text.of(unscaled.toByteArray()));
    } else {
      out.writeVarLong(unscaled.longValue());
    }
  }

  private static BigDecimal readDecimal(ByteSource in) {
    long header = in.readVarLong();
    int scale = (int) (header >> 1);
    return (header & 1) == 0
        ? BigDecimal.valueOf(in.readVarLong(), scale)
        : new BigDecimal(new BigInteger(in.readText(new Text()).toByteArray()), scale);
  }

  private static void writeNested(DataType type, Object value, ByteSink out) {
    if (type instanceof ArrayType array) {
      List<?> elements = (List<?>) value;
      out.writeVarLong(elements.size());
      for (Object element : elements) {
        write(array.element(), element, out);
      }
    } else if (type instanceof MapType map) {
      Map<?, ?> entries = (Map<?, ?>) value;
      out.writeVarLong(entries.size());
      for (Map.Entry<?, ?> entry : entries.entrySet()) {
        write(map.key(), entry.getKey(), out);
        write(map.value(), entry.getValue(), out);
      }
    } else if (type instanceof StructType struct) {
      for (int i = 0; i < struct.fields().size(); i++) {
        write(struct.fields().get(i).type(), ((List<?>) value).get(i), out);
      }
    } else {
      UnionValue union = (UnionValue) value;
      out.writeVarLong(union.tag());
      write(((UnionType) type).alternatives().get(union.tag()), union.value(), out);
    }
  }

  private static Object readNested(DataType type, ByteSource in) {
    if (type instanceof UnionType union) {
      int tag = in.readVarInt();
      return new UnionValue(tag, read(union.alternatives().get(tag), in));
    }
    if (type instanceof MapType map) {
      Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
      for (int left = in.readVarInt(); left > 0; left--) {
        entries.put(read(map.key(), in), read(map.value(), in));
      }
      return entries;
    }
    List<@Nullable Object> values = new ArrayList<>();
    if (type instanceof ArrayType array) {
      for (int left = in.readVarInt(); left > 0; left--) {
        values.add(read(array.element(), in));
      }
    } else {
      for (StructType.Field field : ((StructType) type).fields()) {
        values.add(read(field.type(), in));
      }
    }
    return values;
  }
}
