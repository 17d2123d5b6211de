package dev.skep.udfs.json;

import com.fasterxml.jackson.core.JsonParser;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives one parser a document after another, as making a parser costs a third of reading a short
 * one. A parser is used again only if its document ended cleanly with the last byte.
 */
final class DocumentStream extends InputStream {
  private final JsonSyntax syntax;
  private Text document = new Text();
  private int position;
  private long bytesGiven;
  private boolean reusable;
  private @Nullable JsonParser parser;

  DocumentStream(JsonSyntax syntax) {
    this.syntax = syntax;
  }

  /** A parser that stands before the document. The caller reads no further than its first value. */
  JsonParser open(Text json) throws IOException {
    if (parser != null && !reusable) {
      parser.close();
      parser = null;
    }
    document = json;
    position = 0;
    reusable = false;
    if (parser == null) {
      bytesGiven = 0;
      parser = syntax.parser(this);
    }
    return parser;
  }

  /** Notes that the document's first value, an object, has been read to its end. */
  void endObject() {
    reusable = Objects.requireNonNull(parser).currentLocation().getByteOffset() == bytesGiven;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    int count = Math.min(length, document.length() - position);
    if (count == 0) {
      return -1;
    }
    System.arraycopy(document.bytes(), document.offset() + position, buffer, offset, count);
    position += count;
    bytesGiven += count;
    return count;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}
