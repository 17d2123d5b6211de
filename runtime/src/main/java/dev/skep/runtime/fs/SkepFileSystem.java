package dev.skep.runtime.fs;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The scheme {@code skep:///}: a folder of the local disk that stands in for HDFS, so that paths
 * such as {@code /user/hive} need no privileges.
 */
public class SkepFileSystem extends NioFileSystem {
  static final String SCHEME = "skep";

  /** The setting that holds the folder's URI. */
  static final String ROOT = "fs.skep.root";

  private File root = new File("");

  @Override
  public void initialize(URI uri, Configuration configuration) throws IOException {
    String folder = configuration.getRaw(ROOT);
    if (folder == null || uri.getAuthority() != null) {
      throw new IOException("The scheme skep: needs " + ROOT + ", and paths such as skep:///user");
    }
    super.initialize(uri, configuration);
    root = new File(URI.create(folder));
    if (!root.isDirectory()) {
      Files.createDirectories(pathToFile(getHomeDirectory()).toPath());
    }
  }

  @Override
  public String getScheme() {
    return SCHEME;
  }

  @Override
  public URI getUri() {
    return URI.create(SCHEME + ":///");
  }

  @Override
  public Path getHomeDirectory() {
    return new Path(SCHEME, null, "/user/" + System.getProperty("user.name"));
  }

  @Override
  protected Path getInitialWorkingDirectory() {
    return getHomeDirectory();
  }

  @Override
  public File pathToFile(Path path) {
    String absolute = makeQualified(path).toUri().getPath();
    if ((absolute + "/").contains("/../")) {
      throw new IllegalArgumentException("The path " + path + " leads above the root directory");
    }
    return new File(root, absolute);
  }

  /**
   * Follows HDFS: nothing is replaced, no directory is made, and a directory takes the source in.
   */
  @Override
  public boolean rename(Path source, Path target) {
    File from = pathToFile(source);
    File to = pathToFile(target);
    if (to.isDirectory()) {
      to = new File(to, from.getName());
    }
    if (from.equals(to)) {
      return from.exists();
    }
    return !to.exists() && from.renameTo(to);
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return !makeQualified(path).isRoot() && super.delete(path, recursive);
  }
}
