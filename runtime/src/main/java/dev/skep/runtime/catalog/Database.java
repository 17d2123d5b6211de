package dev.skep.runtime.catalog;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The definition of a database. Its name is in lower case.
 *
 * @param location the URI of the directory that its new tables go under; empty for a database that
 *     is not yet created and leaves the choice to the warehouse
 */
public record Database(
    String name,
    @Nullable String comment,
    String location,
    Map<String, String> properties,
    String owner) {
  /** The database that every warehouse has. */
  public static final String DEFAULT = "default";

  public Database {
    properties = Collections.unmodifiableMap(new TreeMap<>(properties));
  }

  public Database withLocation(String newLocation) {
    return new Database(name, comment, newLocation, properties, owner);
  }

  /** This database with just these properties. */
  public Database withProperties(Map<String, String> newProperties) {
    return new Database(name, comment, location, newProperties, owner);
  }

  public Database withOwner(String newOwner) {
    return new Database(name, comment, location, properties, newOwner);
  }
}
