package dev.skep.udfs.registry;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.UnionType;
import org.jspecify.annotations.Nullable;

/** A set of types that a parameter takes as they are. */
enum Family {
  ANY,
  PRIMITIVE,
  NUMERIC,
  INTEGER,
  DECIMAL,
  TEXT,
  STRUCT,
  UNIONTYPE;

  static @Nullable Family named(String name) {
    for (Family family : values()) {
      if (family.name().equalsIgnoreCase(name)) {
        return family;
      }
    }
    return null;
  }

  boolean includes(DataType type) {
    return switch (this) {
      case ANY -> true;
      case PRIMITIVE -> !TypeFamilies.isNested(type);
      case NUMERIC -> TypeFamilies.isNumeric(type);
      case INTEGER -> TypeFamilies.isInteger(type);
      case DECIMAL -> type instanceof DecimalType;
      case TEXT -> TypeFamilies.isText(type);
      case STRUCT -> type instanceof StructType;
      case UNIONTYPE -> type instanceof UnionType;
    };
  }

  /** The member that an argument of this type is passed as, if it converts at all. */
  DataType memberFor(DataType type) {
    if (includes(type)) {
      return type;
    }
    return switch (this) {
      case NUMERIC -> PrimitiveType.DOUBLE;
      case INTEGER -> PrimitiveType.INT;
      case DECIMAL -> TypeFamilies.asDecimal(type);
      case TEXT -> PrimitiveType.STRING;
      default -> PrimitiveType.VOID;
    };
  }
}
