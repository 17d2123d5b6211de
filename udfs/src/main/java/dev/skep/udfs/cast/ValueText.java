package dev.skep.udfs.cast;

import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.UnionType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values as Hive's command line shows them: nested ones as JSON, and NULL as {@code NULL}. */
public final class ValueText {
  private static final String ESCAPED = "\"\\\b\f\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\bfnrt";

  private ValueText() {}

  /** Appends the value's text. The zone is that in which an instant is shown. */
  public static void write(DataType type, @Nullable Object value, ZoneId zone, ByteSink out) {
    if (value == null) {
      out.writeBytes(Text.of("NULL"));
    } else if (type instanceof CharType fixed) {
      Characters.writePadded((Text) value, fixed.length(), out);
    } else if (value instanceof Text text) {
      out.writeBytes(text);
    } else if (value instanceof BigDecimal number) {
      DecimalText.write(number, out);
    } else if (type instanceof PrimitiveType primitive) {
      writePrimitive(primitive, value, zone, out);
    } else {
      writeJson(type, value, zone, out);
    }
  }

  public static String of(DataType type, @Nullable Object value, ZoneId zone) {
    ByteSink out = new ByteSink();
    write(type, value, zone, out);
    return out.viewIn(new Text()).toString();
  }

  private static void writePrimitive(PrimitiveType type, Object value, ZoneId zone, ByteSink out) {
    switch (type) {
      case TINYINT, SMALLINT, INT, BIGINT -> IntegerText.write(((Number) value).longValue(), out);
      case DATE -> DateText.write((Integer) value, out);
      case TIMESTAMP -> TimestampText.write((LocalDateTime) value, out);
      case TIMESTAMP_LOCAL_ZONE -> TimestampText.write((Instant) value, zone, out);
      case INTERVAL_YEAR_MONTH -> IntervalText.writeYearMonth((Integer) value, out);
      case INTERVAL_DAY_TIME -> IntervalText.writeDayTime((Duration) value, out);
      default -> out.writeBytes(Text.of(value.toString()));
    }
  }

  /** Hive's JSON is not quite JSON: keys keep their types, and binary values stand bare. */
  private static void writeJson(DataType type, @Nullable Object value, ZoneId zone, ByteSink out) {
    if (value == null) {
      out.writeBytes(Text.of("null"));
    } else if (type instanceof ArrayType array) {
      writeArray(array, (List<?>) value, zone, out);
    } else if (TypeFamilies.isNested(type)) {
      out.writeByte('{');
      writeMembers(type, value, zone, out);
      out.writeByte('}');
    } else if (value instanceof BigDecimal number) {
      DecimalText.write(number.stripTrailingZeros(), out);
    } else if (TypeFamilies.isText(type) || TypeFamilies.isDateTime(type)) {
      writeQuoted(of(type, value, zone), out);
    } else {
      write(type, value, zone, out);
    }
  }

  private static void writeArray(ArrayType type, List<?> elements, ZoneId zone, ByteSink out) {
    out.writeByte('[');
    for (int i = 0; i < elements.size(); i++) {
      separate(i, out);
      writeJson(type.element(), elements.get(i), zone, out);
    }
    out.writeByte(']');
  }

  private static void writeMembers(DataType type, Object value, ZoneId zone, ByteSink out) {
    if (type instanceof MapType map) {
      int position = 0;
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        separate(position++, out);
        writeJson(map.key(), entry.getKey(), zone, out);
        out.writeByte(':');
        writeJson(map.value(), entry.getValue(), zone, out);
      }
    } else if (type instanceof StructType struct) {
      for (int i = 0; i < struct.fields().size(); i++) {
        separate(i, out);
        writeQuoted(struct.fields().get(i).name(), out);
        out.writeByte(':');
        writeJson(struct.fields().get(i).type(), ((List<?>) value).get(i), zone, out);
      }
    } else {
      UnionValue union = (UnionValue) value;
      IntegerText.write(union.tag(), out);
      out.writeByte(':');
      writeJson(((UnionType) type).alternatives().get(union.tag()), union.value(), zone, out);
    }
  }

  private static void separate(int position, ByteSink out) {
    if (position > 0) {
      out.writeByte(',');
    }
  }

  private static void writeQuoted(String text, ByteSink out) {
    out.writeByte('"');
    for (byte next : text.getBytes(StandardCharsets.UTF_8)) {
      int escape = ESCAPED.indexOf(next);
      if (escape >= 0) {
        out.writeByte('\\');
        out.writeByte(ESCAPE_LETTERS.charAt(escape));
      } else if (next >= 0 && next < ' ') {
        out.writeBytes(Text.of("\\u00" + HexFormat.of().toHexDigits(next)));
      } else {
        out.writeByte(next);
      }
    }
    out.writeByte('"');
  }
}
