package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a broadcast by key. It never changes, so the tasks of a process share it. */
public final class JoinTable {
  private final byte[][] pages;
  private final long[] addresses;
  private final int[] nextOfKey;
  private final KeyIndex index;

  /** Indexes the rows. Those of one key are found in the order given. */
  public JoinTable(List<JoinRows> pieces) {
    int count = pieces.stream().mapToInt(piece -> piece.count).sum();
    long[] keys = new long[count];
    addresses = new long[count];
    List<byte[]> allPages = new ArrayList<>();
    int row = 0;
    for (JoinRows piece : pieces) {
      System.arraycopy(piece.keys, 0, keys, row, piece.count);
      long firstPage = (long) allPages.size() << Integer.SIZE;
      for (int i = 0; i < piece.count; i++) {
        addresses[row++] = firstPage + piece.addresses[i];
      }
      allPages.addAll(piece.pages);
    }
    pages = allPages.toArray(byte[][]::new);
    index = KeyIndex.forKeys(keys);
    nextOfKey = new int[count];
    while (--row >= 0) {
      nextOfKey[row] = index.replaceFirst(keys[row], row);
    }
  }

  /** One pipeline's place in the table. */
  public final class Lookup implements Matches {
    private int next = KeyIndex.NONE;
    private @Nullable ByteSink longKey;

    /** Goes to the rows of a key that fits a long, and returns whether there are any. */
    public boolean seek(long key) {
      next = index.first(key);
      return next != KeyIndex.NONE;
    }

    /** Goes to the rows of a key of any length, and returns whether there may be any. */
    public boolean seek(long hash, ByteSink key) {
      longKey = key;
      return seek(hash);
    }

    @Override
    public boolean next(ByteSource row) {
      while (next != KeyIndex.NONE) {
        long address = addresses[next];
        next = nextOfKey[next];
        row.pointAt(pages[(int) (address >>> Integer.SIZE)], (int) address);
        if (longKey == null || skipEqualKey(row, longKey)) {
          return true;
        }
      }
      return false;
    }
  }

  private static boolean skipEqualKey(ByteSource row, ByteSink key) {
    int start = row.position();
    row.skip(key.size());
    return row.position() <= row.bytes().length
        && Words.equal(row.bytes(), start, key.bytes(), 0, key.size());
  }
}
