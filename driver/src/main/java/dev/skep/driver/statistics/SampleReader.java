package dev.skep.driver.statistics;

import dev.skep.compiler.estimate.Sample;
import dev.skep.compiler.plan.PartitionValues;
import dev.skep.compiler.plan.Scan;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.format.RowCursor;
import dev.skep.runtime.format.RowFormat;
import dev.skep.runtime.format.registry.RowFormats;
import dev.skep.runtime.fs.DataFiles;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.value.Values;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/** Gathers runs of rows with a scan's columns. A file stays open while its runs are read. */
final class SampleReader implements Closeable {
  private final Scan scan;
  private final Configuration configuration;
  private final Environment environment;
  private final PartitionValues partitionValues;
  private final List<List<@Nullable Object>> columns = new ArrayList<>();
  private final List<Integer> runs = new ArrayList<>();
  private final IdentityHashMap<Partition, RowFormat> formats = new IdentityHashMap<>();
  private int runCount;
  private String openPath = "";
  private @Nullable FSDataInputStream open;

  SampleReader(Scan scan, Configuration configuration, Environment environment) {
    this.scan = scan;
    this.configuration = configuration;
    this.environment = environment;
    this.partitionValues = new PartitionValues(scan, environment);
    scan.output().forEach(column -> columns.add(new ArrayList<>()));
  }

  boolean isSplittable(PartitionFile file) {
    return format(file).isSplittable(file.file());
  }

  /** The average size of the file's first rows. */
  double rowWidth(PartitionFile file, int mostRows) throws IOException {
    try (RowCursor cursor = cursor(file, 0, file.file().length(), List.of())) {
      int rows = 0;
      while (cursor.next()) {
        if (++rows > mostRows) {
          return Math.max(1, (double) cursor.offset() / mostRows);
        }
      }
      return (double) file.file().length() / Math.max(1, rows);
    }
  }

  /**
   * Adds the rows that start in a range of bytes as one run, and tells whether that was all of
   * them.
   */
  boolean readRun(PartitionFile file, long start, long end, int mostRows) throws IOException {
    List<Integer> stored = new ArrayList<>();
    int[] cursorColumns = new int[columns.size()];
    for (int i = 0; i < cursorColumns.length; i++) {
      int position = position(scan.output().get(i), file.partition());
      cursorColumns[i] = position < 0 ? -1 : stored.size();
      if (position >= 0) {
        stored.add(position);
      }
    }
    Map<Column, @Nullable Object> constants = new HashMap<>();
    @Nullable Object[] values = partitionValues.of(file.partition());
    for (int i = 0; i < values.length; i++) {
      constants.put(partitionValues.columns().get(i), values[i]);
    }
    runCount++;
    try (RowCursor cursor = cursor(file, start, end, stored)) {
      for (int row = 0; cursor.next(); row++) {
        if (row == mostRows) {
          return false;
        }
        for (int i = 0; i < cursorColumns.length; i++) {
          columns
              .get(i)
              .add(
                  cursorColumns[i] < 0
                      ? constants.get(scan.output().get(i))
                      : Values.retain(cursor.readObject(cursorColumns[i])));
        }
        runs.add(runCount);
      }
    }
    return true;
  }

  int rows() {
    return runs.size();
  }

  Sample sample(double totalRows) {
    return new Sample(columns, runs, totalRows);
  }

  @Override
  public void close() throws IOException {
    if (open != null) {
      open.close();
      open = null;
    }
  }

  /** Where the partition's files hold the column; -1 if they do not, or hold it as another type. */
  private int position(Column column, Partition partition) {
    List<ColumnDefinition> declared = scan.table().storage().columns();
    List<ColumnDefinition> held = partition.storage().columns();
    for (int i = 0; i < Math.min(declared.size(), held.size()); i++) {
      if (declared.get(i).name().equals(column.name())) {
        return held.get(i).type().equals(column.type()) ? i : -1;
      }
    }
    return -1;
  }

  private RowFormat format(PartitionFile file) {
    return formats.computeIfAbsent(
        file.partition(),
        partition ->
            RowFormats.of(
                partition.storage(), scan.table().properties(), configuration, environment));
  }

  private RowCursor cursor(PartitionFile file, long start, long end, List<Integer> positions)
      throws IOException {
    if (open == null || !openPath.equals(file.file().path())) {
      close();
      open = DataFiles.open(file.file(), configuration);
      openPath = file.file().path();
    }
    // A format expects a file that has just been opened.
    open.seek(0);
    FSDataInputStream borrowed =
        new FSDataInputStream(open) {
          @Override
          public void close() {
            // The next run may need the file again.
          }
        };
    return format(file).read(borrowed, file.file(), start, end, positions);
  }
}
