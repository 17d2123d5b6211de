package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The keys and rows that one thread gathers for a {@link JoinTable}. */
public final class JoinRows implements BroadcastRows {
  /** The heap that a row takes in a finished table, and on the way there, besides its own bytes. */
  public static final int OVERHEAD_BYTES = 48;

  private static final int PAGE_BYTES = 1 << 18;
  private static final int ROWS_PER_CHARGE = 1 << 10;

  final List<byte[]> pages = new ArrayList<>();
  long[] keys = new long[16];

  /** For each row, its page in the high half and its offset there in the low half. */
  long[] addresses = new long[16];

  int count;
  private final AtomicLong freeBytes;
  private byte[] page = {};
  private int pageUsed;

  /** Rows that draw on {@code freeBytes}, which all broadcasts of a job share. */
  public JoinRows(AtomicLong freeBytes) {
    this.freeBytes = freeBytes;
  }

  @Override
  public void add(long key, ByteSink row) {
    if (count == keys.length) {
      keys = Arrays.copyOf(keys, 2 * count);
      addresses = Arrays.copyOf(addresses, 2 * count);
    }
    if (pageUsed + row.size() >= page.length) {
      page = new byte[Math.max(row.size() + 1, Math.min(PAGE_BYTES, 4 * page.length + 1024))];
      pages.add(page);
      pageUsed = 0;
      charge(page.length);
    }
    System.arraycopy(row.bytes(), 0, page, pageUsed, row.size());
    keys[count] = key;
    addresses[count] = (long) (pages.size() - 1) << Integer.SIZE | pageUsed;
    pageUsed += row.size();
    if (++count % ROWS_PER_CHARGE == 0) {
      charge(ROWS_PER_CHARGE * OVERHEAD_BYTES);
    }
  }

  private void charge(long bytes) {
    if (freeBytes.addAndGet(-bytes) < 0) {
      throw new BroadcastTooLargeException();
    }
  }
}
