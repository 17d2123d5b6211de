package dev.skep.udfs.registry;

import dev.skep.udfs.type.DataType;
import java.util.List;

/** The types that a parameter takes or a result has, as {@link Sql} describes them. */
sealed interface TypePattern {
  /** One type. */
  record Exact(DataType type) implements TypePattern {}

  /** The common type of all the uses of a name. */
  record Variable(String name) implements TypePattern {}

  /** Any type of a family. */
  record Member(Family family) implements TypePattern {}

  /**
   * An array, a map or a struct.
   *
   * @param shape a type of that kind, with the field names; its own parts do not count
   */
  record Nested(DataType shape, List<TypePattern> parts) implements TypePattern {}
}
