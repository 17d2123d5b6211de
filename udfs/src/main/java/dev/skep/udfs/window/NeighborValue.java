package dev.skep.udfs.window;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.Coercions;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value at a fixed distance from the current row. It ignores the frame. */
public abstract class NeighborValue implements WindowEvaluator {
  private final PartitionView partition;
  private final long offset;
  private final boolean hasDefault;

  NeighborValue(WindowSite site, int direction) {
    List<Argument> arguments = site.call().arguments();
    partition = site.partition();
    offset =
        arguments.size() > 1 && arguments.get(1).value() instanceof Integer distance
            ? (long) direction * distance
            : direction;
    hasDefault = arguments.size() > 2;
  }

  @Override
  public Reach reach() {
    return new Reach(Math.max(0, -offset), Math.max(0, offset));
  }

  @Override
  public @Nullable Object evaluate(long row) {
    long neighbor = row + offset;
    if (neighbor >= 0 && neighbor < partition.size()) {
      return partition.argument(neighbor, 0);
    }
    return hasDefault ? partition.argument(row, 2) : null;
  }

  /** Looks ahead. */
  @Builtin(
      name = "lead",
      usage = "lead(value[, distance[, default]]) OVER (...)",
      help =
          "The value that many rows later in the partition (1 unless given), or the default where there is no such row.",
      example = "SELECT lead(x, 1, 0) OVER (ORDER BY x) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "6\n7\n0")
  @Form({"(T) -> T", "(T, const int) -> T", "(T, const int, any) -> T"})
  @Typing(Rule.class)
  public static final class Lead extends NeighborValue {
    public Lead(WindowSite site) {
      super(site, 1);
    }
  }

  /** Looks back. */
  @Builtin(
      name = "lag",
      usage = "lag(value[, distance[, default]]) OVER (...)",
      help =
          "The value that many rows earlier in the partition (1 unless given), or the default where there is no such row.",
      example = "SELECT lag(x) OVER (ORDER BY x) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "NULL\n5\n6")
  @Form({"(T) -> T", "(T, const int) -> T", "(T, const int, any) -> T"})
  @Typing(Rule.class)
  public static final class Lag extends NeighborValue {
    public Lag(WindowSite site) {
      super(site, -1);
    }
  }

  /** The default is cast to the value's type, even if that loses digits. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      if (arguments.size() > 1
          && !(arguments.get(1).value() instanceof Number distance && distance.longValue() >= 0)) {
        throw new SkepException(
            "The distance of " + inferred.name() + " must be a whole number, 0 or more");
      }
      if (arguments.size() < 3) {
        return inferred;
      }
      DataType given = arguments.get(0).type();
      DataType fallback = arguments.get(2).type();
      DataType type = given == PrimitiveType.VOID ? fallback : given;
      if (!Coercions.isExplicit(fallback, type)) {
        throw new SkepException(
            "The default of "
                + inferred.name()
                + " is "
                + fallback
                + ", which does not convert to "
                + type);
      }
      return new Signature(inferred.name(), List.of(type, PrimitiveType.INT, type), type);
    }
  }
}
