package dev.skep.runtime.expression;

/** Gives a column its value. A column that passes through unchanged is assigned to itself. */
public record Assignment(Column column, Expression value) {
  public static Assignment identity(Column column) {
    return new Assignment(column, column);
  }

  public boolean isIdentity() {
    return column.equals(value);
  }
}
