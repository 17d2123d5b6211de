package dev.skep.runtime.operator;

import dev.skep.runtime.shuffle.Block;
import dev.skep.runtime.shuffle.SpillFile;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The right rows of one key of a merge join. They go to disk when the key has too many.
 *
 * <p>The last byte of a shuffled record's key is a tag that says what the row is to the join.
 */
public final class MergeGroup implements Matches, AutoCloseable {
  public static final byte RIGHT = 0;
  public static final byte LEFT = 1;

  /** A right row that is in the output though its key, having a NULL, matches nothing. */
  public static final byte LONE_RIGHT = 2;

  private static final int SPILLED_PAGE_BYTES = 1 << 20;

  private final ByteSink key = new ByteSink();
  private final ByteSink inMemory = new ByteSink();
  private final ByteSink overflow = new ByteSink();
  private final List<SpillFile.Extent> spilled = new ArrayList<>();
  private final BitSet matched = new BitSet();
  private final ByteSource reader = new ByteSource();
  private final long memoryBytes;
  private final SpillFile spill;
  private int pageEnd;
  private int nextPage;
  private int current;

  public MergeGroup(long memoryBytes, SpillFile spill) {
    this.memoryBytes = memoryBytes;
    this.spill = spill;
  }

  public static byte tag(Block record) {
    return record.bytes()[record.keyEnd() - 1];
  }

  public boolean hasKeyOf(Block record) {
    int length = record.keyEnd() - 1 - record.keyStart();
    return length == key.size()
        && Words.equal(record.bytes(), record.keyStart(), key.bytes(), 0, length);
  }

  /** Forgets the rows, and becomes the group of the record's key. */
  public void restart(Block record) {
    key.clear();
    key.writeBytes(record.bytes(), record.keyStart(), record.keyEnd() - 1 - record.keyStart());
    clear();
  }

  void clear() {
    inMemory.clear();
    overflow.clear();
    spilled.clear();
    spill.rewind();
    matched.clear();
  }

  public void add(Block record) {
    ByteSink page = 2L * inMemory.size() < memoryBytes ? inMemory : overflow;
    page.writeVarLong(record.recordEnd() - record.keyEnd());
    page.writeBytes(record.bytes(), record.keyEnd(), record.recordEnd() - record.keyEnd());
    if (overflow.size() >= SPILLED_PAGE_BYTES) {
      spillOverflow();
    }
  }

  private void spillOverflow() {
    spilled.add(spill.append(overflow));
    overflow.clear();
  }

  /** Goes to before the first row, and returns whether there is one. */
  public boolean rewind() {
    if (overflow.size() > 0) {
      spillOverflow();
    }
    reader.pointAt(inMemory.bytes(), 0);
    pageEnd = inMemory.size();
    nextPage = 0;
    current = -1;
    return pageEnd > 0;
  }

  @Override
  public boolean next(ByteSource row) {
    if (reader.position() == pageEnd) {
      if (nextPage == spilled.size()) {
        return false;
      }
      byte[] page = spill.read(spilled.get(nextPage++));
      reader.pointAt(page, 0);
      pageEnd = page.length;
    }
    int length = reader.readVarInt();
    row.pointAt(reader.bytes(), reader.position());
    reader.skip(length);
    current++;
    return true;
  }

  /** Notes that the current row has found a partner. */
  public void markMatched() {
    matched.set(current);
  }

  public boolean isMatched() {
    return matched.get(current);
  }

  @Override
  public void close() throws IOException {
    spill.close();
  }
}
