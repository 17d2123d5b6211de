package dev.skep.runtime.format.line;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A stream in another encoding, as UTF-8. */
final class Utf8Stream extends ChunkStream {
  private final Reader reader;
  private final char[] characters = new char[4096];

  Utf8Stream(InputStream in, Charset encoding) {
    reader = new InputStreamReader(in, encoding);
  }

  @Override
  byte @Nullable [] nextChunk() throws IOException {
    int count = reader.read(characters);
    return count < 0 ? null : new String(characters, 0, count).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
