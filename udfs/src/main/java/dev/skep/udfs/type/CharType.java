package dev.skep.udfs.type;

import dev.skep.udfs.value.Text;

/**
 * Text of a fixed length. A value is held without its trailing spaces, so that it compares as
 * bytes, and is padded only when it is written or shown.
 */
public record CharType(int length) implements DataType {
  public static final int MAX_LENGTH = 255;

  @Override
  public Class<?> javaType() {
    return Text.class;
  }

  @Override
  public String toString() {
    return "char(" + length + ")";
  }
}
