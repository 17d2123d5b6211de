package dev.skep.udfs.type;

/** The groups that HiveQL's rules speak of. */
public final class TypeFamilies {
  private TypeFamilies() {}

  /** TINYINT, SMALLINT, INT or BIGINT. */
  public static boolean isInteger(DataType type) {
    return type == PrimitiveType.INT
        || type == PrimitiveType.BIGINT
        || type == PrimitiveType.SMALLINT
        || type == PrimitiveType.TINYINT;
  }

  /** FLOAT or DOUBLE. */
  public static boolean isFloating(DataType type) {
    return type == PrimitiveType.DOUBLE || type == PrimitiveType.FLOAT;
  }

  /** An integer or a decimal. */
  public static boolean isExact(DataType type) {
    return isInteger(type) || type instanceof DecimalType;
  }

  public static boolean isNumeric(DataType type) {
    return isExact(type) || isFloating(type);
  }

  /** STRING, VARCHAR or CHAR. */
  public static boolean isText(DataType type) {
    return type == PrimitiveType.STRING || type instanceof VarcharType || type instanceof CharType;
  }

  /** DATE or either kind of timestamp. */
  public static boolean isDateTime(DataType type) {
    return type == PrimitiveType.DATE
        || type == PrimitiveType.TIMESTAMP
        || type == PrimitiveType.TIMESTAMP_LOCAL_ZONE;
  }

  public static boolean isInterval(DataType type) {
    return type == PrimitiveType.INTERVAL_DAY_TIME || type == PrimitiveType.INTERVAL_YEAR_MONTH;
  }

  /** An array, a map, a struct or a union. */
  public static boolean isNested(DataType type) {
    return type instanceof ArrayType
        || type instanceof MapType
        || type instanceof StructType
        || type instanceof UnionType;
  }

  /** The decimal type that holds every value of a numeric type, or for any other Hive's default. */
  public static DecimalType asDecimal(DataType type) {
    if (type instanceof DecimalType decimal) {
      return decimal;
    }
    if (!(type instanceof PrimitiveType primitive)) {
      return new DecimalType(38, 18);
    }
    return switch (primitive) {
      case VOID -> new DecimalType(1, 0);
      case TINYINT -> new DecimalType(3, 0);
      case SMALLINT -> new DecimalType(5, 0);
      case INT -> new DecimalType(10, 0);
      case BIGINT -> new DecimalType(19, 0);
      default -> new DecimalType(38, 18);
    };
  }
}
