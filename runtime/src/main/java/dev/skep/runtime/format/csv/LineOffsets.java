package dev.skep.runtime.format.csv;

import dev.skep.runtime.format.line.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;

/** Hands lines to a parser that reads ahead and counts lines, and remembers where each began. */
final class LineOffsets extends Reader {
  private final LineReader lines;
  private final Deque<Long> offsets = new ArrayDeque<>();
  private long firstNumber = 1;
  private String line = "";
  private int used;

  LineOffsets(LineReader lines) {
    this.lines = lines;
  }

  /** Where in the file a line starts. Numbers count from 1, and must not decrease between calls. */
  long offsetOf(long number) {
    for (; firstNumber < number && offsets.size() > 1; firstNumber++) {
      offsets.remove();
    }
    return offsets.element();
  }

  @Override
  public int read(char[] target, int start, int length) {
    if (used == line.length()) {
      if (!lines.next()) {
        return -1;
      }
      offsets.add(lines.offset());
      line = lines.terminatedLine().toString();
      used = 0;
    }
    int count = Math.min(length, line.length() - used);
    line.getChars(used, used + count, target, start);
    used += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
