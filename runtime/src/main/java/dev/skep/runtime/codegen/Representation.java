package dev.skep.runtime.codegen;

import dev.skep.runtime.operator.Unscaled;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.value.Text;

/** How generated code holds the values of a type. */
enum Representation {
  BOOLEAN(boolean.class, "false"),
  /** Every integer, a date, months, and the unscaled value of a compact decimal. */
  LONG(long.class, "0L"),
  /** FLOAT too, each of whose values a double holds exactly. */
  DOUBLE(double.class, "0D"),
  TEXT(Text.class, "null"),
  /** A decimal that may not fit a long: see {@link Unscaled}. */
  WIDE(long.class, "0L"),
  BOXED(Object.class, "null");

  final Class<?> javaClass;
  final String zero;

  Representation(Class<?> javaClass, String zero) {
    this.javaClass = javaClass;
    this.zero = zero;
  }

  static Representation of(DataType type) {
    if (type instanceof DecimalType decimal) {
      return decimal.isCompact() ? LONG : WIDE;
    }
    Class<?> java = type.javaType();
    if (java == boolean.class) {
      return BOOLEAN;
    }
    if (java == double.class || java == float.class) {
      return DOUBLE;
    }
    return java.isPrimitive() ? LONG : java == Text.class ? TEXT : BOXED;
  }
}
