package dev.skep.udfs.type;

import java.util.List;
import java.util.Optional;

/** Which types convert to which, and where two types meet. */
public final class Coercions {
  private Coercions() {}

  /** The type of a CASE, a COALESCE or an array whose values have these types. */
  public static Optional<DataType> common(DataType left, DataType right) {
    throw new UnsupportedOperationException();
  }

  /** The {@link #common} type of them all; VOID for none. */
  public static Optional<DataType> common(List<DataType> types) {
    throw new UnsupportedOperationException();
  }

  /** The type of a UNION's column whose branches have these types. */
  public static Optional<DataType> forUnion(DataType left, DataType right) {
    throw new UnsupportedOperationException();
  }

  /**
   * The type in which Hive compares values of these types. Text against a number gives DOUBLE: a
   * caller that wants exactness tests for that pair first.
   */
  public static Optional<DataType> forComparison(DataType left, DataType right) {
    throw new UnsupportedOperationException();
  }

  /** Whether Hive converts without being asked. */
  public static boolean isImplicit(DataType from, DataType to) {
    throw new UnsupportedOperationException();
  }

  /** Whether a CAST, or an INSERT into a column, converts. */
  public static boolean isExplicit(DataType from, DataType to) {
    throw new UnsupportedOperationException();
  }
}
