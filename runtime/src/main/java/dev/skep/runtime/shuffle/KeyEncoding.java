package dev.skep.runtime.shuffle;

import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.UnionType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.UnionValue;
import dev.skep.udfs.value.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes values so that their bytes, compared without sign, order as the values do. No value's
 * bytes begin another's, so keys of several columns are simply written one after another.
 */
public final class KeyEncoding {
  static final int NULL_FIRST = 0x00;
  static final int NULL_LAST = 0xFF;

  /** Starts a value that is not NULL, where its own first byte could be taken for one. */
  static final int PRESENT = 0x40;

  /** A number's first byte is this plus its length if it is not negative, and below it if it is. */
  static final int ZERO = 0x80;

  static final int TEXT_END = 0;
  static final int TEXT_ESCAPE = 1;

  private KeyEncoding() {}

  public static void writeNull(ByteSink out, boolean first) {
    out.writeByte(first ? NULL_FIRST : NULL_LAST);
  }

  /** Reverses the order of the value, not NULL, that was written from {@code start} on. */
  public static void invert(ByteSink out, int start) {
    byte[] bytes = out.bytes();
    for (int at = start; at < out.size(); at++) {
      bytes[at] = (byte) ~bytes[at];
    }
  }

  public static void writeLong(ByteSink out, long value) {
    int length = Long.BYTES - Long.numberOfLeadingZeros(value < 0 ? ~value : value) / Byte.SIZE;
    out.reserve(1 + Long.BYTES);
    byte[] bytes = out.bytes();
    int at = out.size();
    bytes[at] = (byte) (value < 0 ? ZERO - 1 - length : ZERO + length);
    Words.setLong(bytes, at + 1, Long.reverseBytes(value << (Long.SIZE - length * Byte.SIZE)));
    out.resize(at + 1 + length);
  }

  /** Writes both zeros alike, and every NaN alike and after all numbers. */
  public static void writeDouble(ByteSink out, double value) {
    long bits = Double.doubleToLongBits(value + 0.0);
    writeLong(out, bits < 0 ? bits ^ Long.MAX_VALUE : bits);
  }

  public static void writeText(ByteSink out, Text text) {
    out.reserve(2 * text.length() + 2);
    byte[] source = text.bytes();
    byte[] bytes = out.bytes();
    int at = out.size();
    bytes[at++] = PRESENT;
    for (int i = text.offset(), end = i + text.length(); i < end; i++) {
      byte next = source[i];
      if ((next & 0xFF) <= TEXT_ESCAPE) {
        bytes[at++] = TEXT_ESCAPE;
        next++;
      }
      bytes[at++] = next;
    }
    bytes[at] = TEXT_END;
    out.resize(at + 1);
  }

  /** Writes a boxed value of any type. A NULL inside it comes before other values. */
  public static void write(ByteSink out, DataType type, @Nullable Object value) {
    if (value == null) {
      writeNull(out, true);
    } else if (value instanceof Text text) {
      writeText(out, text);
    } else if (value instanceof Boolean flag) {
      writeLong(out, flag ? 1 : 0);
    } else if (value instanceof BigDecimal decimal) {
      writeInteger(out, decimal.setScale(((DecimalType) type).scale()).unscaledValue());
    } else if (value instanceof Double || value instanceof Float) {
      writeDouble(out, ((Number) value).doubleValue());
    } else if (value instanceof Number number) {
      writeLong(out, number.longValue());
    } else if (value instanceof LocalDateTime time) {
      writeTime(out, time.toEpochSecond(ZoneOffset.UTC), time.get(ChronoField.NANO_OF_SECOND));
    } else if (value instanceof Instant instant) {
      writeTime(out, instant.getEpochSecond(), instant.getNano());
    } else if (value instanceof Duration duration) {
      writeTime(out, duration.getSeconds(), duration.getNano());
    } else {
      writeNested(out, type, value);
    }
  }

  private static void writeTime(ByteSink out, long seconds, int nanos) {
    writeLong(out, seconds);
    writeLong(out, nanos);
  }

  /** Extends the form of a long to more bytes: the longer, the further from zero. */
  private static void writeInteger(ByteSink out, BigInteger value) {
    int length = (value.bitLength() + Byte.SIZE - 1) / Byte.SIZE;
    byte[] digits = value.toByteArray();
    out.writeByte(value.signum() < 0 ? ZERO - 1 - length : ZERO + length);
    out.writeBytes(digits, digits.length - length, length);
  }

  private static void writeNested(ByteSink out, DataType type, Object value) {
    out.writeByte(PRESENT);
    if (type instanceof StructType struct) {
      List<?> fields = (List<?>) value;
      for (int i = 0; i < fields.size(); i++) {
        write(out, struct.fields().get(i).type(), fields.get(i));
      }
    } else if (type instanceof ArrayType array) {
      for (Object element : (List<?>) value) {
        out.writeBoolean(true);
        write(out, array.element(), element);
      }
      out.writeBoolean(false);
    } else if (type instanceof MapType map) {
      writeMap(out, map, (Map<?, ?>) value);
    } else {
      UnionValue union = (UnionValue) value;
      writeLong(out, union.tag());
      write(out, ((UnionType) type).alternatives().get(union.tag()), union.value());
    }
  }

  /** Writes the entries in the order of their keys, as equal maps may hold them in any order. */
  private static void writeMap(ByteSink out, MapType type, Map<?, ?> map) {
    List<Text> entries = new ArrayList<>();
    map.forEach(
        (key, value) -> {
          ByteSink entry = new ByteSink();
          write(entry, type.key(), key);
          write(entry, type.value(), value);
          entries.add(entry.viewIn(new Text()));
        });
    Collections.sort(entries);
    for (Text entry : entries) {
      out.writeBoolean(true);
      out.writeBytes(entry);
    }
    out.writeBoolean(false);
  }
}
