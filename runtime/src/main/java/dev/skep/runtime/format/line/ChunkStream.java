package dev.skep.runtime.format.line;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A stream whose bytes are made a piece at a time. */
abstract class ChunkStream extends InputStream {
  private byte[] chunk = {};
  private int used;

  /** The next piece, or null at the end. */
  abstract byte @Nullable [] nextChunk() throws IOException;

  @Override
  public final int read() throws IOException {
    return hasBytes() ? chunk[used++] & 0xFF : -1;
  }

  @Override
  public final int read(byte[] target, int offset, int length) throws IOException {
    int done = 0;
    while (done < length && hasBytes()) {
      int count = Math.min(length - done, chunk.length - used);
      System.arraycopy(chunk, used, target, offset + done, count);
      used += count;
      done += count;
    }
    return done == 0 && length > 0 ? -1 : done;
  }

  private boolean hasBytes() throws IOException {
    while (used == chunk.length) {
      byte[] next = nextChunk();
      if (next == null) {
        return false;
      }
      chunk = next;
      used = 0;
    }
    return true;
  }
}
