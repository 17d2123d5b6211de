package dev.skep.runtime.task;

import dev.skep.runtime.shuffle.ShuffleOutput;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Keeps an even sample of the keys that a pipeline would shuffle. */
final class KeySample implements ShuffleOutput {
  private static final int MAX_KEYS = 1 << 16;

  /** A boundary need not be a whole key, as any bytes divide keys in two. */
  private static final int MAX_KEY_BYTES = 128;

  private final List<Text> keys = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(0);
  private long seen;

  @Override
  public void sendUnkeyed(ByteSink record, int keyLength) {
    long place = ++seen <= MAX_KEYS ? keys.size() : random.nextLong(seen);
    if (place < MAX_KEYS) {
      Text key = new Text(record.bytes(), 0, Math.min(keyLength, MAX_KEY_BYTES)).copy();
      if (place == keys.size()) {
        keys.add(key);
      } else {
        keys.set((int) place, key);
      }
    }
  }

  @Override
  public void send(long hash, ByteSink record, int keyLength) {
    sendUnkeyed(record, keyLength);
  }

  @Override
  public void sendToAny(ByteSink record, int keyLength) {
    sendUnkeyed(record, keyLength);
  }

  @Override
  public void sendToAll(ByteSink record, int keyLength) {
    sendUnkeyed(record, keyLength);
  }

  /** The distinct keys that cut the sample into at most this many equal parts. */
  List<Text> quantiles(int parts) {
    Collections.sort(keys);
    return keys.isEmpty()
        ? List.of()
        : IntStream.range(1, parts)
            .mapToObj(part -> keys.get((int) ((long) part * keys.size() / parts)))
            .distinct()
            .toList();
  }
}
