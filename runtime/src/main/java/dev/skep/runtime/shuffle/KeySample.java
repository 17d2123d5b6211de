package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps an even sample of what a pipeline would shuffle, and chooses a channel's routes from it.
 */
public final class KeySample implements ShuffleOutput {
  private static final int MAX_RECORDS = 1 << 16;

  /** A boundary need not be a whole key, as any bytes divide keys in two. */
  private static final int MAX_KEY_BYTES = 128;

  /** Fewer records of one key may be chance. */
  private static final int MIN_HOT_RECORDS = 16;

  private record Sampled(Text key, @Nullable Long hash) {}

  private final List<Sampled> sample = new ArrayList<>();
  private final SplittableRandom random = new SplittableRandom(0);
  private long seen;

  @Override
  public void send(long hash, ByteSink record, int keyLength) {
    keep(hash, record, keyLength);
  }

  @Override
  public void sendToMatch(long hash, ByteSink record, int keyLength) {
    keep(hash, record, keyLength);
  }

  @Override
  public void sendUnkeyed(ByteSink record, int keyLength) {
    keep(null, record, keyLength);
  }

  private void keep(@Nullable Long hash, ByteSink record, int keyLength) {
    long place = ++seen <= MAX_RECORDS ? sample.size() : random.nextLong(seen);
    if (place < MAX_RECORDS) {
      Sampled kept =
          new Sampled(new Text(record.bytes(), 0, Math.min(keyLength, MAX_KEY_BYTES)).copy(), hash);
      if (place == sample.size()) {
        sample.add(kept);
      } else {
        sample.set((int) place, kept);
      }
    }
  }

  public Routes routes(int reducers, boolean ordered) {
    return new Routes(
        reducers, ordered, ordered ? quantiles(reducers) : List.of(), hotHashes(reducers));
  }

  /** The distinct keys that cut the sample into at most this many equal parts. */
  private List<Text> quantiles(int parts) {
    List<Text> keys = sample.stream().map(Sampled::key).sorted().toList();
    return keys.isEmpty()
        ? List.of()
        : IntStream.range(1, parts)
            .mapToObj(part -> keys.get((int) ((long) part * keys.size() / parts)))
            .distinct()
            .toList();
  }

  /** The keys that would each fill more than half of a reducer's fair share. */
  private List<Long> hotHashes(int reducers) {
    long threshold = Math.max(MIN_HOT_RECORDS, sample.size() / (2L * reducers));
    return sample.stream()
        .map(Sampled::hash)
        .filter(Objects::nonNull)
        .collect(Collectors.groupingBy(hash -> hash, Collectors.counting()))
        .entrySet()
        .stream()
        .filter(key -> key.getValue() > threshold)
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }
}
