package dev.skep.driver;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileUtil;

/** A session's private folder on the local disk, where jobs in this process keep their files. */
final class LocalScratch implements AutoCloseable {
  private static final String PREFIX = "skep-session-";

  /** A folder that no statement has begun in for so long was left by a process that was killed. */
  private static final Duration ABANDONED_AFTER = Duration.ofDays(3);

  private final Path folder;

  LocalScratch(Path parent) throws IOException {
    folder = Files.createTempDirectory(Files.createDirectories(parent), PREFIX).toAbsolutePath();
  }

  /** Removes what killed processes have left in a parent that only this user writes to. */
  static void sweep(Path parent) throws IOException {
    long oldest = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent)) {
      for (Path entry : entries) {
        if (entry.getFileName().toString().startsWith(PREFIX)
            && entry.toFile().lastModified() < oldest) {
          FileUtil.fullyDelete(entry.toFile());
        }
      }
    }
  }

  /** Sends LocalJobRunner's files here. Neither key means anything to a job on YARN. */
  void configure(Configuration configuration) {
    configuration.set("mapreduce.cluster.local.dir", folder.resolve("local").toString());
    configuration.set(
        "mapreduce.jobtracker.staging.root.dir", folder.resolve("staging").toString());
  }

  void markInUse() throws IOException {
    Files.setLastModifiedTime(
        Files.createDirectories(folder), FileTime.fromMillis(System.currentTimeMillis()));
  }

  @Override
  public void close() {
    FileUtil.fullyDelete(folder.toFile());
  }
}
