package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Words;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A set of keys that may claim a few more. All of a key's bits lie in one word. Threads may add at
 * once.
 */
public final class BloomFilter implements BroadcastRows {
  private static final VarHandle WORDS = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int KEYS_PER_WORD = 4;
  private static final int MIN_WORDS = 1 << 10;
  private static final int MAX_WORDS = 1 << 22;

  private final long[] words;

  public BloomFilter(long expectedKeys) {
    long wanted = Math.max(MIN_WORDS, Math.min(MAX_WORDS, expectedKeys / KEYS_PER_WORD));
    words = new long[2 * Integer.highestOneBit((int) wanted - 1)];
  }

  @Override
  public void add(long key, ByteSink row) {
    add(key);
  }

  void add(long key) {
    long hash = Words.mix(Words.mix(key));
    if ((words[word(hash)] & bits(hash)) != bits(hash)) {
      long unused = (long) WORDS.getAndBitwiseOr(words, word(hash), bits(hash));
    }
  }

  public boolean mayContain(long key) {
    long hash = Words.mix(Words.mix(key));
    return (words[word(hash)] & bits(hash)) == bits(hash);
  }

  private int word(long hash) {
    return (int) (hash >>> Integer.SIZE) & (words.length - 1);
  }

  private static long bits(long hash) {
    return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12) | 1L << (hash >>> 18);
  }
}
