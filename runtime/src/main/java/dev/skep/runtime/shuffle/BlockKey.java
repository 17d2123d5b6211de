package dev.skep.runtime.shuffle;

import java.nio.ByteBuffer;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.Partitioner;

/**
 * The key under which Hadoop carries a block: its reducer, its channel, its first record's key and
 * its order. Sorting these by their bytes brings a reducer the blocks as {@link BlockMerger} needs
 * them.
 */
public final class BlockKey {
  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  private BlockKey() {}

  /** Sends each block to the reducer that its key names. */
  public static final class Router extends Partitioner<BytesWritable, BytesWritable> {
    @Override
    public int getPartition(BytesWritable key, BytesWritable block, int reducers) {
      return ByteBuffer.wrap(key.getBytes()).getInt(0);
    }
  }

  static BytesWritable of(int reducer, int channel, Block block) {
    int keyLength = block.keyEnd() - block.keyStart();
    return new BytesWritable(
        ByteBuffer.allocate(HEADER_BYTES + keyLength + Long.BYTES)
            .putInt(reducer)
            .putInt(channel)
            .put(block.bytes(), block.keyStart(), keyLength)
            .putLong(block.order())
            .array());
  }

  static int channel(BytesWritable key) {
    return ByteBuffer.wrap(key.getBytes()).getInt(Integer.BYTES);
  }

  static long order(BytesWritable key) {
    return ByteBuffer.wrap(key.getBytes()).getLong(key.getLength() - Long.BYTES);
  }
}
