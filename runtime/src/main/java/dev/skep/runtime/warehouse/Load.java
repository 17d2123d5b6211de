package dev.skep.runtime.warehouse;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.catalog.Table;
import java.io.IOException;
import java.util.List;

/**
 * What LOAD DATA asks for.
 *
 * @param source a file, a directory or a pattern
 * @param local whether it is on the client's machine; then it is copied, and otherwise moved
 * @param values one for each of the table's partition columns
 */
public record Load(
    String source, boolean local, Table table, List<String> values, boolean overwrite) {
  public Load {
    values = List.copyOf(values);
  }

  /** Looks at each source file before anything changes, and throws to refuse it. */
  @FunctionalInterface
  public interface Check {
    /** Judges a file, which {@code DataFiles.open} can open, as one of this storage. */
    void inspect(DataFile file, Storage target) throws IOException;
  }
}
