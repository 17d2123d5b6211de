package dev.skep.runtime.files;

import dev.skep.runtime.spec.StoredFile;
import dev.skep.udfs.value.ByteSource;
import java.io.Closeable;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;

/** Reads the blocks of a {@link StoredRowWriter}'s file that belong to a range of its bytes. */
public final class StoredRowReader implements Closeable {
  private final FSDataInputStream in;
  private final long end;
  private long position;
  private byte[] block = {};

  public StoredRowReader(StoredFile file, long start, long end, Configuration configuration)
      throws IOException {
    this.position = file.entryPointFrom(start);
    this.end = file.entryPointFrom(end);
    Path path = new Path(file.path());
    in = path.getFileSystem(configuration).open(path);
    if (position < this.end) {
      in.seek(position);
    }
  }

  /** Points {@code rows} at the next block and returns where it ends, or zero after the last. */
  public int next(ByteSource rows) throws IOException {
    if (position >= end) {
      return 0;
    }
    int length = in.readInt();
    if (block.length < length) {
      block = new byte[length + length / 8];
    }
    in.readFully(block, 0, length);
    position += Integer.BYTES + length;
    rows.pointAt(block, 0);
    return length;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
