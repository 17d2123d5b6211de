package dev.skep.runtime.fs;

import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;

/** Sets Hadoop up to keep its files on the local disk, where no cluster is installed. */
public final class Embedded {
  private Embedded() {}

  /** Makes {@code skep:///}, rooted at {@code home/fs}, the default file system. */
  public static void configure(Configuration configuration, Path home) {
    configuration.set("fs.defaultFS", SkepFileSystem.SCHEME + ":///");
    configuration.set(SkepFileSystem.ROOT, home.toAbsolutePath().resolve("fs").toUri().toString());
    serve(configuration, SkepFileSystem.SCHEME, SkepFileSystem.class);
    configureLocalFiles(configuration);
  }

  /**
   * Serves {@code file:} without checksum files and forked processes. {@link #configure} does this
   * too; for a cluster, it suits the jobs that run on the client.
   */
  public static void configureLocalFiles(Configuration configuration) {
    serve(configuration, "file", PlainLocalFileSystem.class);
  }

  private static void serve(Configuration configuration, String scheme, Class<?> fileSystem) {
    configuration.set("fs." + scheme + ".impl", fileSystem.getName());
    // Hadoop's cache is by scheme alone, and would hand out one that was set up for another home.
    configuration.setBoolean("fs." + scheme + ".impl.disable.cache", true);
  }
}
