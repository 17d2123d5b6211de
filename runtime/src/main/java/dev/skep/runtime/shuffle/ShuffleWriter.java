package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** The map side of the shuffle: sorts each reducer's records, and gives Hadoop blocks of them. */
public final class ShuffleWriter {
  private final TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context;
  private final List<ChannelBuffers> channels = new ArrayList<>();
  private final long memoryBytes;
  private final int blockBytes;
  private long usedBytes;
  private long nextOrder;
  private long rows;
  private long bytes;

  /** A writer for the map task of this number, which decides among records with equal keys. */
  public ShuffleWriter(
      TaskInputOutputContext<?, ?, BytesWritable, BytesWritable> context,
      int task,
      List<Routes> routes,
      long memoryBytes,
      int blockBytes) {
    this.context = context;
    this.memoryBytes = memoryBytes;
    this.blockBytes = blockBytes;
    nextOrder = (long) task << Integer.SIZE;
    routes.forEach(each -> channels.add(new ChannelBuffers(each, task)));
  }

  public ShuffleOutput channel(int channel) {
    return channels.get(channel);
  }

  /** Hands all buffered records to Hadoop. */
  public void flush() {
    for (int channel = 0; channel < channels.size(); channel++) {
      SortBuffer[] buffers = channels.get(channel).buffers;
      for (int reducer = 0; reducer < buffers.length; reducer++) {
        flush(channel, reducer, buffers[reducer]);
      }
    }
    usedBytes = 0;
  }

  private void flush(int channel, int reducer, SortBuffer buffer) {
    rows += buffer.count();
    buffer.drain(
        blockBytes,
        records -> {
          Block block = new Block(records.bytes(), records.size(), nextOrder++);
          bytes += block.size();
          try {
            context.write(
                BlockKey.of(reducer, channel, block),
                new BytesWritable(block.bytes(), block.size()));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
          }
        });
  }

  public long rows() {
    return rows;
  }

  public long bytes() {
    return bytes;
  }

  private final class ChannelBuffers implements ShuffleOutput {
    private final SortBuffer[] buffers;
    private final Text[] boundaries;
    private final Text keyView = new Text();
    private final long[] hotHashes;
    private final boolean ordered;
    private int turn;

    ChannelBuffers(Routes routes, int task) {
      buffers = new SortBuffer[routes.reducers()];
      Arrays.setAll(buffers, reducer -> new SortBuffer());
      ordered = routes.ordered();
      boundaries = routes.boundaries().toArray(Text[]::new);
      hotHashes = routes.hotHashes().stream().mapToLong(hash -> hash).sorted().toArray();
      turn = task % buffers.length;
    }

    @Override
    public void send(long hash, ByteSink record, int keyLength) {
      add(isHot(hash) ? nextTurn() : reducerOf(hash), record, keyLength);
    }

    @Override
    public void sendToMatch(long hash, ByteSink record, int keyLength) {
      if (!isHot(hash)) {
        add(reducerOf(hash), record, keyLength);
        return;
      }
      for (int reducer = 0; reducer < buffers.length; reducer++) {
        add(reducer, record, keyLength);
      }
    }

    @Override
    public void sendUnkeyed(ByteSink record, int keyLength) {
      if (ordered) {
        int found = Arrays.binarySearch(boundaries, keyView.pointAt(record.bytes(), 0, keyLength));
        add(found >= 0 ? found + 1 : ~found, record, keyLength);
      } else {
        add(nextTurn(), record, keyLength);
      }
    }

    private boolean isHot(long hash) {
      return Arrays.binarySearch(hotHashes, hash) >= 0;
    }

    private int reducerOf(long hash) {
      return (int) (((hash >>> Integer.SIZE) * buffers.length) >>> Integer.SIZE);
    }

    private int nextTurn() {
      turn = turn + 1 == buffers.length ? 0 : turn + 1;
      return turn;
    }

    private void add(int reducer, ByteSink record, int keyLength) {
      usedBytes += buffers[reducer].add(record, keyLength);
      if (usedBytes > memoryBytes) {
        flush();
      }
    }
  }
}
