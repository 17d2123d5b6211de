package dev.skep.runtime.format.registry;

import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.catalog.StorageFormat;
import dev.skep.runtime.format.RowFormat;
import dev.skep.udfs.function.Environment;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Sets up the {@link RowFormat} that a table or a directory declares. */
public final class RowFormats {
  private RowFormats() {}

  /**
   * The format of a table's or a partition's files. Its writers refuse a value that would not read
   * back.
   *
   * @param tableProperties add to the SerDe's properties, and replace those of the same keys
   */
  public static RowFormat of(
      Storage storage,
      Map<String, String> tableProperties,
      Configuration configuration,
      Environment environment) {
    throw new UnsupportedOperationException();
  }

  /** The format of INSERT OVERWRITE DIRECTORY, whose writers write every value as it is. */
  public static RowFormat forExport(
      Storage storage, Configuration configuration, Environment environment) {
    throw new UnsupportedOperationException();
  }

  /** What {@code STORED AS name} stands for, in any letter case; refuses an unknown name. */
  public static StorageFormat storedAs(String name) {
    throw new UnsupportedOperationException();
  }

  /** Refuses a definition whose SerDe is unknown or does not fit its columns and properties. */
  public static void checkDeclaration(
      Storage storage,
      Map<String, String> tableProperties,
      Configuration configuration,
      Environment environment) {
    throw new UnsupportedOperationException();
  }
}
