package dev.skep.runtime.format.line;

import dev.skep.runtime.format.Excerpt;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Gathers lines of UTF-8, and writes them in blocks in the file's encoding. */
public final class LineWriter implements Closeable {
  /** Small, since a task may have a writer open for each of a thousand partitions. */
  private static final int BLOCK_BYTES = 16 << 10;

  private final ByteSink pending = new ByteSink(256);
  private final OutputStream out;
  private final @Nullable Writer encoded;
  private final @Nullable CharsetEncoder encoder;
  private final int footerLines;
  private boolean started;
  private int complete;

  LineWriter(OutputStream out, Charset encoding, int footerLines) {
    boolean utf8 = encoding.equals(StandardCharsets.UTF_8);
    this.out = out;
    this.encoded = utf8 ? null : new OutputStreamWriter(out, encoding);
    this.encoder = utf8 ? null : encoding.newEncoder();
    this.footerLines = footerLines;
  }

  /** Where the bytes of the current line go. It is the same object for every line. */
  public ByteSink sink() {
    return pending;
  }

  /** Refuses a value that the file's encoding has no bytes for. */
  public void requireEncodable(Text value, String column) {
    if (encoder != null && !encoder.canEncode(value.toString())) {
      throw new SkepException(
          "Column "
              + column
              + " holds '"
              + Excerpt.of(value)
              + "', which cannot be written in "
              + encoder.charset()
              + "; set the table's serialization.encoding to UTF-8");
    }
  }

  public void endLine() throws IOException {
    pending.writeByte('\n');
    complete = pending.size();
    if (complete >= BLOCK_BYTES) {
      flush();
    }
  }

  /** Refuses the current line if a reader would. */
  public void requireReadableLength() {
    if (pending.size() - complete > LineBuffer.MAX_LINE_BYTES) {
      throw new SkepException(
          "A row is longer than the limit of 64 MB for a line of text; split its largest value over several rows");
    }
  }

  private void flush() throws IOException {
    if (encoded != null) {
      encoded.write(new String(pending.bytes(), 0, complete, StandardCharsets.UTF_8));
    } else {
      // Readers drop one byte order mark, so a first value that starts with one needs another.
      if (!started
          && new String(pending.bytes(), 0, Math.min(3, complete), StandardCharsets.UTF_8)
              .equals("\uFEFF")) {
        out.write(pending.bytes(), 0, 3);
      }
      out.write(pending.bytes(), 0, complete);
    }
    started = true;
    complete = 0;
    pending.clear();
  }

  @Override
  public void close() throws IOException {
    try (Closeable file = encoded != null ? encoded : out) {
      pending.resize(complete);
      for (int i = 0; i < footerLines; i++) {
        endLine();
      }
      flush();
    }
  }
}
