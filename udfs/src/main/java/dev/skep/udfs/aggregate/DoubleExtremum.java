package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;

/** The least or greatest DOUBLE. NaN is greater than any number. */
public abstract class DoubleExtremum extends Extremum {
  private double best;

  DoubleExtremum(CallSite site) {
    super(site);
  }

  public final void add(double value) {
    if (!present
        || (greatest ? value > best || Double.isNaN(value) : value < best || Double.isNaN(best))) {
      best = value;
      present = true;
    }
  }

  @Override
  Object best() {
    return best;
  }

  @Override
  void writeBest(ByteSink out) {
    out.writeDouble(best);
  }

  @Override
  void mergeBest(ByteSource in) {
    add(in.readDouble());
  }

  /** The least. */
  @Overload("min")
  @Typing(Extremum.Rule.class)
  public static final class Min extends DoubleExtremum {
    public Min(CallSite site) {
      super(site);
    }
  }

  /** The greatest. */
  @Overload("max")
  @Typing(Extremum.Rule.class)
  public static final class Max extends DoubleExtremum {
    public Max(CallSite site) {
      super(site);
    }
  }
}
