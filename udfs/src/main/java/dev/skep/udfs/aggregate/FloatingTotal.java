package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/** A count, and a sum of doubles in the order of their arrival. */
public abstract class FloatingTotal implements AggregateState {
  long count;
  double sum;

  final void accumulate(double value) {
    count++;
    sum += value;
  }

  final @Nullable Double average() {
    return count == 0 ? null : sum / count;
  }

  @Override
  public void reset() {
    count = 0;
    sum = 0;
  }

  @Override
  public void write(ByteSink out) {
    out.writeVarLong(count);
    out.writeDouble(sum);
  }

  @Override
  public void merge(ByteSource in) {
    count += in.readVarLong();
    sum += in.readDouble();
  }
}
