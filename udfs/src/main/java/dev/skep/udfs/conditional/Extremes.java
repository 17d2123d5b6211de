package dev.skep.udfs.conditional;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.Coercions;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.ValueOrder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The greatest or least of a row's values, in the order of one call site's type. */
public final class Extremes {
  /** The arguments meet as they would in a comparison, or failing that as strings. */
  public static final class Compared implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      Optional<DataType> met = Optional.of(PrimitiveType.VOID);
      for (Argument argument : arguments) {
        met = met.flatMap(type -> Coercions.forComparison(type, argument.type()));
      }
      if (met.isEmpty() && inferred.parameterTypes().stream().anyMatch(TypeFamilies::isNested)) {
        throw new SkepException(
            "The function "
                + inferred.name()
                + " cannot compare values of the types "
                + inferred.parameterTypes());
      }
      DataType common = met.orElse(PrimitiveType.STRING);
      return inferred.taking(Collections.nCopies(arguments.size(), common)).returning(common);
    }
  }

  private final Comparator<@Nullable Object> order;

  public Extremes(CallSite site) {
    order = ValueOrder.of(site.signature().resultType());
  }

  @Builtin(
      name = "greatest",
      usage = "greatest(a, b, ...)",
      help = "The greatest of the values. NULL if any is NULL.",
      example = "greatest(3, 9, 4)",
      result = "9")
  @Typing(Compared.class)
  public static Object greatest(Extremes extremes, Object first, Object second, Object... others) {
    return extremes.furthest(1, first, second, others);
  }

  @Builtin(
      name = "least",
      usage = "least(a, b, ...)",
      help = "The least of the values. NULL if any is NULL.",
      example = "least('pear', 'fig')",
      result = "fig")
  @Typing(Compared.class)
  public static Object least(Extremes extremes, Object first, Object second, Object... others) {
    return extremes.furthest(-1, first, second, others);
  }

  private Object furthest(int direction, Object first, Object second, Object[] others) {
    Object best = further(direction, first, second);
    for (Object other : others) {
      best = further(direction, best, other);
    }
    return best;
  }

  private Object further(int direction, Object best, Object other) {
    return Integer.signum(order.compare(other, best)) == direction ? other : best;
  }
}
