package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import java.math.BigInteger;

/**
 * A count, and a sum of longs in 128 bits. It cannot overflow on the way, so the order of the rows
 * does not decide whether a sum fails.
 */
public abstract class IntegerTotal implements AggregateState {
  long count;

  /** The total is {@code carries * 2^64 + low}, with both signed. */
  long low;

  long carries;

  final void accumulate(long value) {
    count++;
    increase(value);
  }

  private void increase(long value) {
    long sum = low + value;
    if (((low ^ sum) & (value ^ sum)) < 0) {
      carries += value < 0 ? -1 : 1;
    }
    low = sum;
  }

  final BigInteger wideTotal() {
    return BigInteger.valueOf(carries).shiftLeft(Long.SIZE).add(BigInteger.valueOf(low));
  }

  @Override
  public void reset() {
    count = 0;
    low = 0;
    carries = 0;
  }

  /** The rare carries take no room unless there are some: the count's sign announces them. */
  @Override
  public void write(ByteSink out) {
    out.writeVarLong(carries == 0 ? count : -count);
    out.writeVarLong(low);
    if (carries != 0) {
      out.writeVarLong(carries);
    }
  }

  @Override
  public void merge(ByteSource in) {
    long signedCount = in.readVarLong();
    count += Math.abs(signedCount);
    increase(in.readVarLong());
    if (signedCount < 0) {
      carries += in.readVarLong();
    }
  }
}
