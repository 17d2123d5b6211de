package dev.skep.runtime.spec;

import dev.skep.runtime.catalog.StorageFormat;
import java.util.Map;

/**
 * The program of a TRANSFORM, MAP or REDUCE clause.
 *
 * @param input how rows are written to the program
 * @param output how its lines are read back
 * @param lastColumnTakesRest whether the last output column takes the rest of each line
 */
public record ScriptSpec(
    String command, StorageFormat input, StorageFormat output, boolean lastColumnTakesRest) {
  /** What a program is given unless the clause says otherwise: tabs, and nested values as JSON. */
  public static final StorageFormat DEFAULT_INPUT =
      new StorageFormat(
          "org.apache.hadoop.hive.serde2.DelimitedJSONSerDe",
          StorageFormat.TEXT.inputFormat(),
          StorageFormat.TEXT.outputFormat(),
          Map.of("field.delim", "\t"));

  public static final StorageFormat DEFAULT_OUTPUT =
      StorageFormat.TEXT.withProperties(DEFAULT_INPUT.properties());
}
