package dev.skep.runtime.place;

/**
 * What was at a place when it was looked at.
 *
 * @param identity tells a file from a later one of the same name, and stays the same if it moves
 */
public record Item(
    Place place, boolean directory, long length, long modifiedMillis, String identity) {
  public String name() {
    return place.name();
  }

  /** Whether readers of a table pass over it. */
  public boolean hidden() {
    return isHidden(name());
  }

  public static boolean isHidden(String name) {
    return name.startsWith("_") || name.startsWith(".");
  }
}
