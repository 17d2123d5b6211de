package dev.skep.runtime.fs;

import dev.skep.runtime.catalog.DataFile;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** Lists files of rows, and opens the very files that were listed. */
public final class DataFiles {
  private DataFiles() {}

  /** The files at or under a path, in the order of their names; none if it does not exist. */
  public static List<DataFile> list(Path directory, Configuration configuration)
      throws IOException {
    throw new UnsupportedOperationException();
  }

  /**
   * Opens a file, wherever a commit has moved it since it was listed. An empty identity opens
   * whatever has the file's name, which suits files in scratch.
   */
  public static FSDataInputStream open(DataFile file, Configuration configuration)
      throws IOException {
    throw new UnsupportedOperationException();
  }
}
