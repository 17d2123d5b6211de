package dev.skep.udfs.type;

/** Reads and writes the names of types. */
public final class TypeParser {
  /**
   * The type that the text names, in any case. A field's name may stand in backticks.
   *
   * @throws SkepException if it names none
   */
  public static DataType parse(String text) {
    throw new UnsupportedOperationException();
  }

  /** The type's name, with backticks around each field name that {@link #parse} needs them for. */
  public static String format(DataType type) {
    throw new UnsupportedOperationException();
  }
}
