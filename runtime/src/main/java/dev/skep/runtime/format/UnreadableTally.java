package dev.skep.runtime.format;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.udfs.value.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts the values of one cursor that became NULL for not fitting their type. */
public final class UnreadableTally {
  private final String file;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  public UnreadableTally(String file) {
    this.file = file;
  }

  /** Notes a value. One that is read twice in the same row counts once. */
  public void add(ColumnDefinition column, long rowOffset, Text value) {
    Entry entry = entries.get(column.name());
    if (entry == null) {
      entries.put(column.name(), new Entry(column, rowOffset, Excerpt.of(value)));
    } else if (entry.lastOffset != rowOffset) {
      entry.lastOffset = rowOffset;
      entry.count++;
    }
  }

  public List<UnreadableValues> report() {
    return entries.values().stream()
        .map(
            entry ->
                new UnreadableValues(
                    entry.column.name(),
                    entry.column.type().toString(),
                    entry.count,
                    file,
                    entry.firstOffset,
                    entry.firstValue))
        .toList();
  }

  private static final class Entry {
    final ColumnDefinition column;
    final long firstOffset;
    final String firstValue;
    long lastOffset;
    long count = 1;

    Entry(ColumnDefinition column, long offset, String value) {
      this.column = column;
      this.firstOffset = offset;
      this.firstValue = value;
      this.lastOffset = offset;
    }
  }
}
