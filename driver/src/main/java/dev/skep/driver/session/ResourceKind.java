package dev.skep.driver.session;

/** What {@code add} can attach to a session. */
public enum ResourceKind {
  FILE,
  JAR,
  ARCHIVE
}
