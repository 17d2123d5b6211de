package dev.skep.runtime.warehouse;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Table;
import java.io.IOException;
import java.util.List;

/**
 * What LOAD DATA asks for.
 *
 * @param table with the format that the files have
 * @param values one for each of the table's partition columns
 */
public record Load(Source source, Table table, List<String> values, boolean overwrite) {
  public Load {
    values = List.copyOf(values);
  }

  /**
   * The files to load.
   *
   * @param path a file, a directory or a pattern
   * @param local whether they are on the client's machine; then they are copied, and else moved
   */
  public record Source(String path, boolean local) {}

  /** Looks at each source file before anything changes, and throws to refuse it. */
  @FunctionalInterface
  public interface Check {
    /** Judges a file, which {@code DataFiles.open} can open. */
    void inspect(DataFile file) throws IOException;
  }
}
