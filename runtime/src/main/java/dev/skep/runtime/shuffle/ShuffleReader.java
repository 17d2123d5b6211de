package dev.skep.runtime.shuffle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.ReduceContext;
import org.jspecify.annotations.Nullable;

/** The reduce side of the shuffle: turns Hadoop's sorted blocks into each channel's records. */
public final class ShuffleReader {
  private final ReduceContext<BytesWritable, BytesWritable, ?, ?> context;
  private int channel;
  private @Nullable Block next;

  public ShuffleReader(ReduceContext<BytesWritable, BytesWritable, ?, ?> context) {
    this.context = context;
    fetch();
  }

  /** The records of a channel. Channels are asked for in ascending order. */
  public BlockMerger records(int wanted) {
    while (next != null && channel < wanted) {
      fetch();
    }
    return new BlockMerger(
        new Iterator<>() {
          @Override
          public boolean hasNext() {
            return next != null && channel == wanted;
          }

          @Override
          public Block next() {
            Block block = Objects.requireNonNull(next);
            fetch();
            return block;
          }
        });
  }

  private void fetch() {
    try {
      next = null;
      if (context.nextKeyValue()) {
        BytesWritable records = context.getCurrentValue();
        channel = BlockKey.channel(context.getCurrentKey());
        next =
            new Block(
                records.copyBytes(), records.getLength(), BlockKey.order(context.getCurrentKey()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
