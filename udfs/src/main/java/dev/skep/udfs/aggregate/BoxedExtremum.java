package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.ValueCodec;
import dev.skep.udfs.type.ValueOrder;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Footprint;
import dev.skep.udfs.value.Values;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The least or greatest value of any type. */
public abstract class BoxedExtremum extends Extremum {
  private final DataType type;
  private final Comparator<@Nullable Object> order;
  private @Nullable Object best;

  BoxedExtremum(CallSite site) {
    super(site);
    type = site.signature().resultType();
    // A NULL within a nested value loses to any other, whichever end is sought.
    order = greatest ? ValueOrder.of(type) : ValueOrder.withNullsLast(type);
  }

  public final void add(Object value) {
    if (!present || improves(order.compare(value, best))) {
      best = Values.retain(value);
      present = true;
    }
  }

  @Override
  Object best() {
    return Objects.requireNonNull(best);
  }

  @Override
  void writeBest(ByteSink out) {
    ValueCodec.write(type, best, out);
  }

  @Override
  void mergeBest(ByteSource in) {
    add(Objects.requireNonNull(ValueCodec.read(type, in)));
  }

  @Override
  public long footprint() {
    return super.footprint() + Footprint.of(best);
  }

  /** The least. */
  @Builtin(
      name = "min",
      usage = "min(value)",
      help = "The least of the values that are not NULL, or NULL if there are none.",
      example = "SELECT min(x) FROM (SELECT explode(array(5, NULL, 7)) x) t",
      result = "5")
  @Typing(Extremum.Rule.class)
  public static final class Min extends BoxedExtremum {
    public Min(CallSite site) {
      super(site);
    }
  }

  /** The greatest. */
  @Builtin(
      name = "max",
      usage = "max(value)",
      help = "The greatest of the values that are not NULL, or NULL if there are none.",
      example = "SELECT max(x) FROM (SELECT explode(array(5, NULL, 7)) x) t",
      result = "7")
  @Typing(Extremum.Rule.class)
  public static final class Max extends BoxedExtremum {
    public Max(CallSite site) {
      super(site);
    }
  }
}
