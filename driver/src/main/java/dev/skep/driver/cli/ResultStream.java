package dev.skep.driver.cli;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, buffered. After a write has failed, as when the reader of a pipe has gone, it
 * takes no more and tells its owner to stop.
 */
final class ResultStream extends OutputStream {
  private static final int FLUSH_BYTES = 64 << 10;

  private final OutputStream target;
  private final Runnable stop;
  private final ByteSink buffer = new ByteSink(2 * FLUSH_BYTES);
  private @Nullable IOException failure;

  ResultStream(OutputStream target, Runnable stop) {
    this.target = target;
    this.stop = stop;
  }

  /** Where a line is put together, up to {@link #endLine}. */
  ByteSink buffer() {
    return buffer;
  }

  void endLine() {
    write('\n');
  }

  void writeLine(String text) {
    buffer.writeBytes(Text.of(text));
    endLine();
  }

  /** Why the output stopped, if it did. */
  Optional<IOException> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public void write(int oneByte) {
    buffer.writeByte(oneByte);
    flushIfFull();
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    buffer.writeBytes(bytes, offset, length);
    flushIfFull();
  }

  private void flushIfFull() {
    if (buffer.size() >= FLUSH_BYTES) {
      flush();
    }
  }

  @Override
  public void flush() {
    try {
      if (failure == null && buffer.size() > 0) {
        target.write(buffer.bytes(), 0, buffer.size());
      }
    } catch (IOException e) {
      failure = e;
      stop.run();
    } finally {
      buffer.clear();
    }
  }
}
