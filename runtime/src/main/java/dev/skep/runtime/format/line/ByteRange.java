package dev.skep.runtime.format.line;

import dev.skep.udfs.value.Words;

/** Finds the bytes that lie in a range of ASCII, 64 at a time and without a branch. */
final class ByteRange {
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  /** Added to a byte's low seven bits, this carries into the eighth from the lowest value on. */
  private final long reachesLowest;

  private final long passesHighest;

  ByteRange(int lowest, int highest) {
    reachesLowest = (0x80 - lowest) * EACH_BYTE;
    passesHighest = (0x7F - highest) * EACH_BYTE;
  }

  /** Sets bit {@code i} of {@code bitmap[w]} where byte {@code 64 * w + i} is in the range. */
  void mark(byte[] bytes, long[] bitmap, int firstWord, int endWord) {
    for (int at = firstWord * Long.SIZE, end = endWord * Long.SIZE; at < end; at += Long.SIZE) {
      // Merging first and ordering once is cheaper than gathering each word's bits on their own.
      long merged =
          matches(bytes, at) >>> 7
              | matches(bytes, at + 8) >>> 6
              | matches(bytes, at + 16) >>> 5
              | matches(bytes, at + 24) >>> 4
              | matches(bytes, at + 32) >>> 3
              | matches(bytes, at + 40) >>> 2
              | matches(bytes, at + 48) >>> 1
              | matches(bytes, at + 56);
      bitmap[at >>> 6] = transpose(merged);
    }
  }

  /** The high bit of each of eight bytes that is in the range. */
  private long matches(byte[] bytes, int at) {
    long word = Words.getLong(bytes, at);
    long low = word & ~HIGH_BITS;
    return ((low + reachesLowest) ^ (low + passesHighest)) & ~word & HIGH_BITS;
  }

  /** Mirrors a square of eight by eight bits in its diagonal. */
  private static long transpose(long square) {
    long pairs = swap(square, 7, 0x00AA00AA00AA00AAL);
    return swap(swap(pairs, 14, 0x0000CCCC0000CCCCL), 28, 0x00000000F0F0F0F0L);
  }

  private static long swap(long bits, int distance, long lower) {
    long differing = (bits ^ bits >>> distance) & lower;
    return bits ^ differing ^ differing << distance;
  }
}
