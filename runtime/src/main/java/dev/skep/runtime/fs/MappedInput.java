package dev.skep.runtime.fs;

import dev.skep.udfs.SkepException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.util.CleanerUtil;
import org.jspecify.annotations.Nullable;

/**
 * Reads a large local file through a moving window of mapped memory, which saves the copy that a
 * system call makes. Methods are synchronized, as unmapping under a reader would end the process.
 */
final class MappedInput extends FSInputStream {
  private static final int WINDOW_BYTES = 32 << 20;

  private final Path file;
  private final FileChannel channel;
  private final long length;
  private @Nullable MappedByteBuffer window;
  private long windowStart;
  private long position;

  MappedInput(Path file) throws IOException {
    this.file = file;
    channel = FileChannel.open(file);
    length = channel.size();
  }

  @Override
  public synchronized int read(byte[] buffer, int offset, int wanted) throws IOException {
    if (position >= length) {
      return wanted == 0 ? 0 : -1;
    }
    if (window == null || position < windowStart || position >= windowStart + window.limit()) {
      unmap();
      windowStart = position;
      window =
          channel.map(
              FileChannel.MapMode.READ_ONLY, position, Math.min(WINDOW_BYTES, length - position));
    }
    int at = (int) (position - windowStart);
    int count = Math.min(wanted, window.limit() - at);
    window.get(at, buffer, offset, count);
    position += count;
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public synchronized void seek(long target) throws IOException {
    if (target < 0) {
      throw new EOFException("Cannot seek to " + target + " in " + file);
    }
    position = target;
  }

  @Override
  public synchronized long getPos() {
    return position;
  }

  @Override
  public synchronized int available() {
    return (int) Math.max(0, Math.min(Integer.MAX_VALUE, length - position));
  }

  @Override
  public boolean seekToNewSource(long target) {
    return false;
  }

  /** Mapped bytes that the file has lost read as anything, so their loss must not go unnoticed. */
  private void unmap() throws IOException {
    MappedByteBuffer used = window;
    if (used != null) {
      window = null;
      CleanerUtil.getCleaner().freeBuffer(used);
      if (channel.size() < length) {
        throw new SkepException(
            "The file " + file + " was cut short while this statement ran; run it again");
      }
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (channel) {
      unmap();
    }
  }
}
