package dev.skep.driver.statistics;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Partition;

/** A file of a table, with the partition that says how to read it. */
record PartitionFile(Partition partition, DataFile file) {}
