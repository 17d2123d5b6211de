package dev.skep.driver.statistics;

import dev.skep.compiler.estimate.Sample;
import dev.skep.compiler.estimate.Statistics;
import dev.skep.compiler.plan.Scan;
import dev.skep.runtime.catalog.Catalog;
import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Partition;
import dev.skep.udfs.function.Environment;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** The sizes and samples of the files that one statement sees. */
public final class FileStatistics implements Statistics {
  private final Catalog catalog;

  /** The cache is the session's. */
  public FileStatistics(
      Catalog catalog, Configuration configuration, Environment environment, SampleCache cache) {
    this.catalog = catalog;
  }

  @Override
  public long bytes(Scan scan) {
    long total = 0;
    for (Partition partition : scan.partitions()) {
      for (DataFile file : catalog.files(scan.table(), partition)) {
        total += file.length();
      }
    }
    return total;
  }

  @Override
  public Optional<Sample> sample(Scan scan) {
    return Optional.empty();
  }
}
