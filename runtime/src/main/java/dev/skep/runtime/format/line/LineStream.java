package dev.skep.runtime.format.line;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The remaining lines of a reader, but for its last few. */
final class LineStream extends ChunkStream {
  private final LineReader lines;
  private final int withheld;
  private final Deque<byte[]> waiting = new ArrayDeque<>();

  LineStream(LineReader lines, int withheld) {
    this.lines = lines;
    this.withheld = withheld;
  }

  @Override
  byte @Nullable [] nextChunk() {
    while (waiting.size() <= withheld) {
      if (!lines.next()) {
        return null;
      }
      waiting.add(lines.terminatedLine().toByteArray());
    }
    return waiting.remove();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
