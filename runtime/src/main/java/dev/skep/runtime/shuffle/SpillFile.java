package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file on the task's own disk for what does not fit in memory. It is made at the first write. */
public final class SpillFile implements AutoCloseable {
  /** Where some bytes lie in the file. */
  public record Extent(long offset, int length) {}

  private final Supplier<Path> directory;
  private @Nullable FileChannel channel;
  private long size;

  public SpillFile(Supplier<Path> directory) {
    this.directory = directory;
  }

  public Extent append(ByteSink bytes) {
    Extent extent = new Extent(size, bytes.size());
    try {
      FileChannel file = channel();
      for (ByteBuffer rest = ByteBuffer.wrap(bytes.bytes(), 0, bytes.size());
          rest.hasRemaining(); ) {
        size += file.write(rest, size);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return extent;
  }

  public byte[] read(Extent extent) {
    ByteBuffer bytes = ByteBuffer.allocate(extent.length);
    try {
      while (bytes.hasRemaining()) {
        if (channel().read(bytes, extent.offset + bytes.position()) < 0) {
          throw new EOFException("A spill file is cut short");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.array();
  }

  /** Lets later writes take the place of all earlier ones. */
  public void rewind() {
    size = 0;
  }

  private FileChannel channel() throws IOException {
    if (channel == null) {
      Path file = Files.createTempFile(directory.get(), "spill", "");
      channel =
          FileChannel.open(
              file,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    return channel;
  }

  @Override
  public void close() throws IOException {
    if (channel != null) {
      channel.close();
    }
  }
}
