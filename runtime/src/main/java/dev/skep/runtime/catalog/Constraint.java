package dev.skep.runtime.catalog;

import java.util.List;

/**
 * A declared constraint.
 *
 * @param detail as HiveQL: a DEFAULT's value, a CHECK's condition, what a FOREIGN KEY references
 * @param enabled false if it was declared DISABLE
 */
public record Constraint(
    String name, Kind kind, List<String> columns, String detail, boolean enabled) {
  /** What a constraint demands. */
  public enum Kind {
    PRIMARY_KEY,
    FOREIGN_KEY,
    UNIQUE,
    NOT_NULL,
    DEFAULT,
    CHECK
  }

  public Constraint {
    columns = List.copyOf(columns);
  }
}
