package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;

/** The earliest or latest date. */
public abstract class DateExtremum extends LongExtremum {
  DateExtremum(CallSite site) {
    super(site);
  }

  public final void add(@Sql("date") int days) {
    offer(days);
  }

  @Override
  Object best() {
    return (int) best;
  }

  /** The least. */
  @Overload("min")
  @Typing(Extremum.Rule.class)
  public static final class Min extends DateExtremum {
    public Min(CallSite site) {
      super(site);
    }
  }

  /** The greatest. */
  @Overload("max")
  @Typing(Extremum.Rule.class)
  public static final class Max extends DateExtremum {
    public Max(CallSite site) {
      super(site);
    }
  }
}
