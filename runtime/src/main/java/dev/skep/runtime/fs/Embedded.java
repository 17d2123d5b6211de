package dev.skep.runtime.fs;

import org.apache.hadoop.conf.Configuration;

/** Sets Hadoop up to keep its files on the local disk, where no cluster is installed. */
public final class Embedded {
  private Embedded() {}

  /** Makes {@code skep:///}, rooted at {@code home/fs}, the default file system. */
  public static void configure(Configuration configuration, java.nio.file.Path home) {
    throw new UnsupportedOperationException();
  }

  /**
   * Serves {@code file:} without checksum files and forked processes. {@link #configure} does this
   * too; a cluster's client calls it alone.
   */
  public static void configureLocalFiles(Configuration configuration) {
    throw new UnsupportedOperationException();
  }
}
