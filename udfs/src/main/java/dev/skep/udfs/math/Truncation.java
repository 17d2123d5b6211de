package dev.skep.udfs.math;

import static java.math.RoundingMode.DOWN;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.TypeFamilies;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The forms of {@code trunc} that cut a number's digits off after some decimal places. */
public final class Truncation {
  /** Text is refused for the places: it is a date's unit, and would silently count as none. */
  public static final class NoUnit implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      requireNoUnit(arguments);
      return inferred;
    }
  }

  /** A decimal takes constant places as its scale, and otherwise keeps its type. */
  public static final class Places implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      requireNoUnit(arguments);
      if (arguments.size() > 1 && !arguments.get(1).constant()) {
        return inferred;
      }
      int whole = ((DecimalType) inferred.resultType()).integerDigits();
      return inferred.returning(Rounding.Places.type(whole, Rounding.Places.places(arguments)));
    }
  }

  private Truncation() {}

  /** As in Hive, a double is cut as its exact binary value, which for 4.35 lies below 4.35. */
  @Overload("trunc")
  @Typing(NoUnit.class)
  public static double truncate(double x, @Nullable Integer places) {
    return Double.isFinite(x)
        ? Rounding.rounded(new BigDecimal(x), orZero(places), DOWN).doubleValue()
        : x;
  }

  @Overload("trunc")
  public static double truncate(double x) {
    return truncate(x, 0);
  }

  @Overload("trunc")
  @Typing(NoUnit.class)
  public static float truncate(float x, @Nullable Integer places) {
    return (float) truncate((double) x, places);
  }

  @Overload("trunc")
  public static float truncate(float x) {
    return truncate(x, 0);
  }

  @Overload("trunc")
  @Typing(Places.class)
  public static BigDecimal truncate(BigDecimal x, @Nullable Integer places) {
    return Rounding.rounded(x, orZero(places), DOWN);
  }

  @Overload("trunc")
  @Typing(Places.class)
  public static BigDecimal truncate(BigDecimal x) {
    return truncate(x, 0);
  }

  @Overload("trunc")
  @Sql("integer")
  @Typing(NoUnit.class)
  public static Object truncate(CallSite site, @Sql("integer") Object x, @Nullable Integer places) {
    return Rounding.rounded(site, (Number) x, orZero(places), DOWN);
  }

  @Overload("trunc")
  @Sql("integer")
  public static Object truncate(CallSite site, @Sql("integer") Object x) {
    return truncate(site, x, 0);
  }

  private static void requireNoUnit(List<Argument> arguments) {
    if (arguments.size() > 1 && TypeFamilies.isText(arguments.get(1).type())) {
      throw new SkepException(
          "trunc of a number takes a count of decimals, not text; a unit such as 'MM' needs a date");
    }
  }

  /** Unlike round, Hive's trunc takes NULL places for none. */
  private static int orZero(@Nullable Integer places) {
    return places == null ? 0 : places;
  }
}
