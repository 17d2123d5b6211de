package dev.skep.udfs.datetime;

import dev.skep.udfs.SkepException;
import java.time.Instant;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** A compiled pattern of one of Java's two date formatters. */
interface TimePattern {
  String format(ZonedDateTime time);

  /** The time in the text, or null if the text does not fit or names no date. */
  @Nullable Instant parse(String text);

  static SkepException invalid(String pattern, IllegalArgumentException cause) {
    return new SkepException(
        "The date pattern '" + pattern + "' is not valid: " + cause.getMessage(), cause);
  }
}
