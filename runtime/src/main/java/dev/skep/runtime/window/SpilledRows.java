package dev.skep.runtime.window;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.ValueCodec;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Rows in a local file, in pages. Window functions read at a few places that each move forward, so
 * a few decoded pages serve nearly every read.
 */
final class SpilledRows implements AutoCloseable {
  private static final long MAX_PAGE_FOOTPRINT = 256 << 10;

  /** A call reads at its frame's two ends, and either may straddle two pages. */
  private static final int PAGES_PER_CALL = 4;

  private record Page(long firstRow, int rows, long position, int bytes) {}

  private record DecodedPage(long firstRow, List<@Nullable Object[]> rows) {}

  private final List<DataType> types;
  private final Path directory;
  private final int cacheCapacity;
  private final long pageFootprint;
  private final NavigableMap<Long, Page> pages = new TreeMap<>();

  /** In order of decoding, but a page that is read again moves towards the front. */
  private final List<DecodedPage> cache = new ArrayList<>();

  private final ByteSink buffer = new ByteSink();
  private @Nullable FileChannel file;
  private long fileSize;
  private long bufferedFirstRow;
  private int bufferedRows;
  private long bufferedFootprint;

  SpilledRows(List<DataType> types, int calls, Path directory, long memoryBytes) {
    this.types = types;
    this.directory = directory;
    this.cacheCapacity = PAGES_PER_CALL * calls + 1;
    this.pageFootprint = Math.min(MAX_PAGE_FOOTPRINT, memoryBytes / cacheCapacity);
  }

  /** Adds a row. Between two flushes, the numbers are consecutive. */
  void append(long number, @Nullable Object[] row, long footprint) {
    if (bufferedRows++ == 0) {
      bufferedFirstRow = number;
      buffer.clear();
    }
    for (int i = 0; i < row.length; i++) {
      ValueCodec.write(types.get(i), row[i], buffer);
    }
    bufferedFootprint += footprint;
    if (bufferedFootprint >= pageFootprint) {
      flush();
    }
  }

  /** Ends the page, so that the rows appended so far can be read. */
  void flush() {
    if (bufferedRows == 0) {
      return;
    }
    pages.put(bufferedFirstRow, new Page(bufferedFirstRow, bufferedRows, fileSize, buffer.size()));
    ByteBuffer bytes = ByteBuffer.wrap(buffer.bytes(), 0, buffer.size());
    try {
      while (bytes.hasRemaining()) {
        fileSize += file().write(bytes, fileSize);
      }
    } catch (IOException e) {
      throw failure(e);
    }
    bufferedRows = 0;
    bufferedFootprint = 0;
  }

  @Nullable Object[] get(long row) {
    for (int i = 0; i < cache.size(); i++) {
      DecodedPage page = cache.get(i);
      if (row >= page.firstRow() && row < page.firstRow() + page.rows().size()) {
        if (i > 0) {
          Collections.swap(cache, i, i - 1);
        }
        return page.rows().get((int) (row - page.firstRow()));
      }
    }
    if (cache.size() == cacheCapacity) {
      cache.remove(cacheCapacity - 1);
    }
    cache.add(0, decode(Objects.requireNonNull(pages.floorEntry(row)).getValue()));
    return get(row);
  }

  /** Forgets every row. The file's room serves the next partition. */
  void clear() {
    if (fileSize > 0) {
      pages.clear();
      cache.clear();
      fileSize = 0;
    }
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private DecodedPage decode(Page page) {
    buffer.clear();
    buffer.reserve(page.bytes());
    ByteBuffer bytes = ByteBuffer.wrap(buffer.bytes(), 0, page.bytes());
    try {
      while (bytes.hasRemaining()) {
        if (file().read(bytes, page.position() + bytes.position()) < 0) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    ByteSource in = new ByteSource().pointAt(buffer.bytes(), 0);
    @Nullable Object[][] rows = new Object[page.rows()][types.size()];
    for (@Nullable Object[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = ValueCodec.read(types.get(i), in);
      }
    }
    return new DecodedPage(page.firstRow(), Arrays.asList(rows));
  }

  private FileChannel file() throws IOException {
    if (file == null) {
      Path path = Files.createTempFile(Files.createDirectories(directory), "window", null);
      file =
          FileChannel.open(
              path,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    return file;
  }

  private SkepException failure(IOException cause) {
    return new SkepException(
        "A window partition is too large for memory, and its file in "
            + directory
            + " failed: "
            + cause,
        cause);
  }
}
