package dev.skep.udfs.bucketing;

import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.apache.commons.codec.digest.MurmurHash3;

/** Hive's second hash of a primitive value: Murmur3 of the bytes that Hive makes of it. */
final class MurmurHash {
  private MurmurHash() {}

  static int of(Object value) {
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    if (value instanceof Byte small) {
      return small;
    }
    return ofBytes(value instanceof Text text ? text : bytes(value));
  }

  @SuppressWarnings(
      "deprecation") // Deprecated for a sign-extension bug, which Hive's hash has too.
  private static int ofBytes(Text text) {
    return MurmurHash3.hash32(text.bytes(), text.offset(), text.length(), MurmurHash3.DEFAULT_SEED);
  }

  private static Text bytes(Object value) {
    if (value instanceof BigDecimal number) {
      return Text.of(JavaHash.normalized(number).unscaledValue().toByteArray());
    }
    ByteBuffer out = ByteBuffer.allocate(2 * Long.BYTES);
    if (value instanceof Integer number) {
      out.putInt(number);
    } else if (value instanceof Long number) {
      out.putLong(number);
    } else if (value instanceof Short number) {
      out.putShort(number);
    } else if (value instanceof Float number) {
      // Hive takes the bits for an integer, and converts that to floating point again.
      out.putFloat((float) Float.floatToIntBits(number));
    } else if (value instanceof Double number) {
      out.putDouble((double) Double.doubleToLongBits(number));
    } else if (value instanceof Duration length) {
      out.putInt(JavaHash.of(length));
    } else {
      putTime(
          value instanceof LocalDateTime time ? time.toInstant(ZoneOffset.UTC) : (Instant) value,
          out);
    }
    return new Text(out.array(), 0, out.position());
  }

  /**
   * 31 bits of the seconds, then if need be the fraction's digits reversed, then the other bits.
   */
  private static void putTime(Instant time, ByteBuffer out) {
    long seconds = time.getEpochSecond();
    int reversed = 0;
    for (int i = 0, rest = time.getNano(); i < 9; i++, rest /= 10) {
      reversed = reversed * 10 + rest % 10;
    }
    boolean wide = seconds >> 31 != 0;
    out.putInt((int) seconds | (wide || reversed != 0 ? Integer.MIN_VALUE : 0));
    if (wide) {
      putVariable(~reversed, out);
      putVariable(seconds >> 31, out);
    } else if (reversed != 0) {
      putVariable(reversed, out);
    }
  }

  /** Hadoop's integer of variable length: a byte for its sign and size, and then its magnitude. */
  private static void putVariable(long value, ByteBuffer out) {
    if (value >= -112 && value <= Byte.MAX_VALUE) {
      out.put((byte) value);
      return;
    }
    long magnitude = value < 0 ? ~value : value;
    int size = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / Byte.SIZE;
    out.put((byte) ((value < 0 ? -120 : -112) - size));
    for (int i = size - 1; i >= 0; i--) {
      out.put((byte) (magnitude >> (Byte.SIZE * i)));
    }
  }
}
