package dev.skep.runtime.catalog;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How rows lie in files, in Hive's terms: the class names that Hive would record, and the SerDe's
 * properties, such as {@code field.delim}.
 */
public record StorageFormat(
    String serde, String inputFormat, String outputFormat, Map<String, String> properties) {
  /** Delimited text with Hive's default separators. */
  public static final StorageFormat TEXT =
      new StorageFormat(
          "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe",
          "org.apache.hadoop.mapred.TextInputFormat",
          "org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat",
          Map.of());

  public StorageFormat {
    properties = Collections.unmodifiableMap(new TreeMap<>(properties));
  }

  /** This format with more properties, which replace those of the same keys. */
  public StorageFormat withProperties(Map<String, String> more) {
    Map<String, String> all = new TreeMap<>(properties);
    all.putAll(more);
    return new StorageFormat(serde, inputFormat, outputFormat, all);
  }
}
