package dev.skep.udfs.cast;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Intervals as text: {@code 1-6} for years and months, {@code 2 03:04:05.000000000} for time. */
public final class IntervalText {
  private IntervalText() {}

  /** The number of months, or null if the text is no such interval. */
  public static @Nullable Integer parseYearMonth(Text text) {
    throw new UnsupportedOperationException();
  }

  public static @Nullable Duration parseDayTime(Text text) {
    throw new UnsupportedOperationException();
  }

  public static void writeYearMonth(int months, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  public static void writeDayTime(Duration value, ByteSink out) {
    throw new UnsupportedOperationException();
  }
}
