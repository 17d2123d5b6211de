package dev.skep.runtime.warehouse;

import dev.skep.runtime.commit.CommitSettings;
import dev.skep.udfs.SkepException;
import org.apache.hadoop.conf.Configuration;

/** The most partitions of a table that one statement may write. */
public final class PartitionLimit {
  private static final String KEY = "hive.exec.max.dynamic.partitions";

  private final int limit;

  public PartitionLimit(Configuration settings) {
    limit = Math.max(1, CommitSettings.count(settings, KEY, 10_000));
  }

  /** Refuses a statement that writes this many partitions of the table, if they are too many. */
  public void check(int partitions, String table) {
    if (partitions > limit) {
      throw new SkepException(
          "The statement writes more partitions of "
              + table
              + " than the "
              + limit
              + " that "
              + KEY
              + " allows; raise that setting if they are intended");
    }
  }
}
