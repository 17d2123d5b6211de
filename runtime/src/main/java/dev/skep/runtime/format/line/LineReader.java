package dev.skep.runtime.format.line;

import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.Words;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/**
 * Gives the lines of a stream as ranges of one buffer, which has at least eight spare bytes after
 * each line. LF, CRLF and a lone CR end a line, and a leading byte order mark is dropped.
 *
 * <p>Line ends are listed many at a time from a bitmap, so that no branch depends on the length of
 * a line, and delimiters are looked at only as far as {@link #split} is asked to go.
 */
public final class LineReader implements Closeable {
  private static final int BATCH = 256;
  private static final int BYTE_ORDER_MARK = 0xBFBBEF;

  private final LineBuffer buffer;
  private final String name;
  private final byte[] terminator;
  private final int[] candidates = new int[BATCH + Long.SIZE];
  private int candidateCount;
  private int candidatesUsed;
  private int nextWord;
  private long stopOffset;
  private int start;
  private int end;
  private int following;

  /**
   * Reads the lines that start before {@code stopOffset}.
   *
   * @param origin where in its file the stream stands
   * @param expectedBytes about how much will be read, so that a small file gets a small buffer
   * @param terminator what ends a line, or nothing for the usual line ends
   */
  LineReader(
      InputStream in,
      String name,
      long origin,
      long stopOffset,
      long expectedBytes,
      byte[] terminator) {
    this.buffer = new LineBuffer(in, name, origin, expectedBytes, terminator);
    this.name = name;
    this.stopOffset = stopOffset;
    this.terminator = terminator;
  }

  /** Prepares {@link #split} for an ASCII delimiter. */
  public void splitAt(byte delimiter) {
    buffer.markDelimiter(delimiter);
  }

  public boolean next() {
    while (candidatesUsed < candidateCount || listCandidates()) {
      int candidate = candidates[candidatesUsed++];
      if (buffer.bytes[candidate] == '\n' && terminator.length == 0) {
        return take(candidate, candidate + 1);
      }
      if (terminator.length > 0) {
        if (endsTerminator(candidate)) {
          return take(candidate + 1 - terminator.length, candidate + 1);
        }
      } else if (buffer.bytes[candidate] == '\r') {
        return takeAtReturn(candidate);
      }
    }
    return false;
  }

  private boolean take(int lineEnd, int nextStart) {
    start = following;
    end = lineEnd;
    following = nextStart;
    return buffer.origin + start < stopOffset;
  }

  private boolean takeAtReturn(int at) {
    if (buffer.bytes[at + 1] != '\n') {
      return take(at, at + 1);
    }
    if (candidatesUsed == candidateCount) {
      listBatch();
    }
    candidatesUsed++;
    return take(at, at + 2);
  }

  private boolean endsTerminator(int at) {
    int from = at + 1 - terminator.length;
    return from >= following && Words.equal(buffer.bytes, from, terminator, 0, terminator.length);
  }

  private boolean listCandidates() {
    while (!listBatch()) {
      if (buffer.origin + following >= stopOffset) {
        return false;
      }
      int firstWord = buffer.refill(following);
      if (firstWord < 0) {
        return false;
      }
      nextWord = firstWord;
      following = 0;
      if (buffer.origin == 0
          && buffer.marked >= 3
          && (Words.getInt(buffer.bytes, 0) & 0xFFFFFF) == BYTE_ORDER_MARK) {
        following = 3;
        // The first line still belongs to the split that holds byte 0.
        stopOffset = Math.max(stopOffset, following + 1);
      }
    }
    return true;
  }

  private boolean listBatch() {
    long[] bitmap = buffer.lineEnds;
    int endWord = LineBuffer.wordsFor(buffer.marked);
    int word = nextWord;
    int count = 0;
    for (; word < endWord && count < BATCH; word++) {
      long bits = bitmap[word];
      // The store is made even for no bits, and then not counted: a branch would be a coin toss.
      do {
        candidates[count] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        count += (int) ((bits | -bits) >>> 63);
        bits &= bits - 1;
      } while (bits != 0);
    }
    nextWord = word;
    candidatesUsed = 0;
    candidateCount = count;
    return count > 0;
  }

  /**
   * Finds as many of the line's first fields as {@code bounds} has room for. Field {@code i} lies
   * between {@code bounds[i]} and {@code bounds[i + 1]}, both excluded; a missing one has equal
   * bounds.
   */
  public void split(int[] bounds) {
    long[] bitmap = buffer.delimiters;
    int lineEnd = end;
    bitmap[lineEnd >>> 6] |= 1L << lineEnd;
    // A window that starts with the line, rather than at a word, runs out at a steadier field.
    int base = start;
    long bits = window(bitmap, base);
    bounds[0] = base - 1;
    for (int field = 1; field < bounds.length; field++) {
      while (bits == 0) {
        base += Long.SIZE;
        bits = base <= lineEnd ? window(bitmap, base) : -1;
      }
      bounds[field] = base + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
    }
    for (int field = bounds.length - 1; bounds[field] > lineEnd; field--) {
      bounds[field] = lineEnd;
    }
  }

  private static long window(long[] bitmap, int at) {
    return bitmap[at >>> 6] >>> at | bitmap[(at >>> 6) + 1] << 1 << ~at;
  }

  /** The buffer, which {@link #next} may replace. */
  public byte[] bytes() {
    return buffer.bytes;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  /** A view of the line. */
  public Text line() {
    return new Text(buffer.bytes, start, end - start);
  }

  /** A view of the line with its terminator. */
  public Text terminatedLine() {
    return new Text(buffer.bytes, start, following - start);
  }

  /** Where in the file the line starts. */
  public long offset() {
    return buffer.origin + start;
  }

  /** Where in the file the next line starts. */
  long nextOffset() {
    return buffer.origin + following;
  }

  /** What is being read, for messages. */
  public String name() {
    return name;
  }

  @Override
  public void close() throws IOException {
    buffer.close();
  }
}
