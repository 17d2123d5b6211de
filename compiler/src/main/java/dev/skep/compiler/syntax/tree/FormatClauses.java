package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.StorageFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What ROW FORMAT and STORED AS say. Either may be absent.
 *
 * @param serde the class after ROW FORMAT SERDE
 * @param properties those of WITH SERDEPROPERTIES, or the separators under their SerDe keys
 * @param storedAs the format that STORED AS names, with its own SerDe
 */
public record FormatClauses(
    @Nullable String serde, Map<String, String> properties, @Nullable StorageFormat storedAs) {

  /** The format that these clauses make of the one that holds without them. */
  public StorageFormat applyTo(StorageFormat byDefault) {
    StorageFormat base = storedAs == null ? byDefault : storedAs;
    if (serde == null) {
      return base.withProperties(properties);
    }
    return new StorageFormat(serde, base.inputFormat(), base.outputFormat(), properties);
  }
}
