package dev.skep.runtime.fs;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Serves {@code file:} without checksum files, which would make a file unreadable once it is edited
 * by hand. Hadoop casts that scheme's file system to its checksumming class, hence the ancestry.
 */
public final class PlainLocalFileSystem extends LocalFileSystem {
  public PlainLocalFileSystem() {
    super(new NioFileSystem());
    setWriteChecksum(false);
    setVerifyChecksum(false);
  }

  /** Hadoop's shell turns checksums on for every file system that it meets. */
  @Override
  public void setWriteChecksum(boolean wanted) {
    super.setWriteChecksum(false);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return fs.open(path, bufferSize);
  }
}
