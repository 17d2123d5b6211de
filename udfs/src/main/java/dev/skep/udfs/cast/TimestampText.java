package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Both kinds of timestamp as text. */
public final class TimestampText {
  private TimestampText() {}

  /** The timestamp or the date in the bytes, or null if they hold neither. */
  public static @Nullable LocalDateTime parse(byte[] bytes, int start, int end) {
    throw new UnsupportedOperationException();
  }

  /** The instant in the bytes, taken to be in {@code zone} unless they name their own. */
  public static @Nullable Instant parseInstant(byte[] bytes, int start, int end, ZoneId zone) {
    throw new UnsupportedOperationException();
  }

  public static void write(LocalDateTime value, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  public static void write(Instant value, ZoneId zone, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
