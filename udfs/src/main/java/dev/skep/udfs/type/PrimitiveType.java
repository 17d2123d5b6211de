package dev.skep.udfs.type;

import dev.skep.udfs.value.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;

/** The types that take no parameters. */
public enum PrimitiveType implements DataType {
  /** The type of a bare NULL. */
  VOID("void", Object.class),
  BOOLEAN("boolean", boolean.class),
  TINYINT("tinyint", byte.class),
  SMALLINT("smallint", short.class),
  INT("int", int.class),
  BIGINT("bigint", long.class),
  FLOAT("float", float.class),
  DOUBLE("double", double.class),
  STRING("string", Text.class),
  BINARY("binary", Text.class),
  /** Days since 1970-01-01 in the proleptic Gregorian calendar. */
  DATE("date", int.class),
  TIMESTAMP("timestamp", LocalDateTime.class),
  /** An instant, which is shown in the session's time zone. */
  TIMESTAMP_LOCAL_ZONE("timestamp with local time zone", Instant.class),
  /** A number of months. */
  INTERVAL_YEAR_MONTH("interval_year_month", int.class),
  INTERVAL_DAY_TIME("interval_day_time", Duration.class);

  private final String sqlName;
  private final Class<?> javaType;

  PrimitiveType(String sqlName, Class<?> javaType) {
    this.sqlName = sqlName;
    this.javaType = javaType;
  }

  @Override
  public Class<?> javaType() {
    return javaType;
  }

  @Override
  public String toString() {
    return sqlName;
  }
}
