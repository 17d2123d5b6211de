package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/** An aggregate whose state is the distribution of its values. */
public abstract class Distribution<C extends ValueCounts> implements AggregateState {
  final C counts;

  Distribution(C counts) {
    this.counts = counts;
  }

  /** The result for a settled distribution of at least one value. */
  abstract @Nullable Object summarize();

  @Override
  public void reset() {
    counts.clear();
  }

  @Override
  public void write(ByteSink out) {
    counts.write(out);
  }

  @Override
  public void merge(ByteSource in) {
    counts.merge(in);
  }

  @Override
  public @Nullable Object finish() {
    counts.settle();
    return counts.total == 0 ? null : summarize();
  }

  @Override
  public long footprint() {
    return counts.footprint();
  }
}
