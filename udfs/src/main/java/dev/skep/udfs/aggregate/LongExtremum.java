package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;

/** The least or greatest of values that a long can hold. */
public abstract class LongExtremum extends Extremum {
  long best;

  LongExtremum(CallSite site) {
    super(site);
  }

  final void offer(long value) {
    if (!present || (greatest ? value > best : value < best)) {
      best = value;
      present = true;
    }
  }

  @Override
  void writeBest(ByteSink out) {
    out.writeVarLong(best);
  }

  @Override
  void mergeBest(ByteSource in) {
    offer(in.readVarLong());
  }
}
