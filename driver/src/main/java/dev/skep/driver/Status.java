package dev.skep.driver;

import dev.skep.driver.session.Settings;

/** How a script ended. */
public enum Status {
  /** Its last statement succeeded. */
  SUCCEEDED,
  /** A statement failed: the last one, if {@code hive.cli.errors.ignore} let the script go on. */
  FAILED,
  /** {@link Session#cancel} stopped it. */
  CANCELLED,
  /** It said {@code quit} or {@code exit}. */
  QUIT;

  /** Whether the statements that follow are to run, under these settings. */
  public boolean goesOn(Settings settings) {
    return this == SUCCEEDED || (this == FAILED && settings.isOn("hive.cli.errors.ignore"));
  }
}
