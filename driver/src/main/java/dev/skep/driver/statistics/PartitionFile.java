package dev.skep.driver.statistics;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.fs.DataFiles;

/** A file of a table, with the partition that says how to read it. */
record PartitionFile(Partition partition, DataFile file) {
  /** The file as every statement sees it until it changes. */
  DataFile version() {
    return new DataFile(file.path(), file.length(), DataFiles.versionOf(file));
  }
}
