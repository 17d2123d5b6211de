package dev.skep.udfs.type;

/**
 * A HiveQL type. {@code toString} gives its name as Hive prints it, such as {@code array<int>}.
 *
 * <p>Each type has one Java representation, named on its class, in which functions receive and
 * return its values. Where a value is held as an {@code Object}, it is the box of that
 * representation, and SQL's NULL is {@code null}.
 */
public sealed interface DataType
    permits PrimitiveType,
        DecimalType,
        CharType,
        VarcharType,
        ArrayType,
        MapType,
        StructType,
        UnionType {
  /** The class of this type's values: a primitive class where there is one. */
  Class<?> javaType();
}
