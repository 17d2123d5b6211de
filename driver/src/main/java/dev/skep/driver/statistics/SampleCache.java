package dev.skep.driver.statistics;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.StorageFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The samples that a session has taken most recently. One of changed files is never found again.
 */
public final class SampleCache {
  private static final int MOST_TABLES = 64;

  /** All that decides what is read. */
  record Key(
      List<DataFile> files,
      List<ColumnDefinition> columns,
      StorageFormat format,
      Map<String, String> properties) {}

  /** The columns of one sample, by name, which fill up as statements ask for them. */
  record Entry(Map<String, List<@Nullable Object>> columns, List<Integer> runs, double totalRows) {}

  private final Map<Key, Entry> entries = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

  @Nullable Entry find(Key key) {
    return entries.get(key);
  }

  void keep(Key key, Entry entry) {
    entries.put(key, entry);
    if (entries.size() > MOST_TABLES) {
      entries.remove(entries.keySet().iterator().next());
    }
  }
}
