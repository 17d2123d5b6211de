package dev.skep.udfs.operator;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.TypeFamilies;
import java.math.BigDecimal;
import java.util.List;

/** Hive's result types for arithmetic on decimals, which are SQL Server's. */
public final class DecimalRules {
  /** A result that must lose digits keeps at least this many after the point. */
  private static final int LEAST_SCALE = 6;

  private DecimalRules() {}

  /** A rule for two decimal operands. An integer constant counts only the digits that it has. */
  public abstract static class Binary implements TypingRule {
    protected abstract DecimalType result(DecimalType left, DecimalType right);

    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DecimalType left = operand(arguments.get(0));
      DecimalType right = operand(arguments.get(1));
      return new Signature(inferred.name(), List.of(left, right), result(left, right));
    }

    private static DecimalType operand(Argument argument) {
      return TypeFamilies.isInteger(argument.type()) && argument.value() instanceof Number value
          ? new DecimalType(BigDecimal.valueOf(value.longValue()).precision(), 0)
          : TypeFamilies.asDecimal(argument.type());
    }
  }

  /** For sums and differences. */
  public static final class Sum extends Binary {
    @Override
    protected DecimalType result(DecimalType left, DecimalType right) {
      return bounded(
          Math.max(left.integerDigits(), right.integerDigits()) + 1,
          Math.max(left.scale(), right.scale()));
    }
  }

  /** For {@code *}. */
  public static final class Product extends Binary {
    @Override
    protected DecimalType result(DecimalType left, DecimalType right) {
      return bounded(
          left.integerDigits() + right.integerDigits() + 1, left.scale() + right.scale());
    }
  }

  /** For {@code /}. */
  public static final class Quotient extends Binary {
    @Override
    protected DecimalType result(DecimalType left, DecimalType right) {
      return bounded(
          left.integerDigits() + right.scale(),
          Math.max(LEAST_SCALE, left.scale() + right.precision() + 1));
    }
  }

  /** For {@code %}, whose result is smaller than both operands. */
  public static final class Remainder extends Binary {
    @Override
    protected DecimalType result(DecimalType left, DecimalType right) {
      return bounded(
          Math.min(left.integerDigits(), right.integerDigits()),
          Math.max(left.scale(), right.scale()));
    }
  }

  /** For {@code pmod}, whose result may be as large as the divisor. */
  public static final class Modulus extends Binary {
    @Override
    protected DecimalType result(DecimalType left, DecimalType right) {
      int scale = Math.max(left.scale(), right.scale());
      int whole = Math.max(left.integerDigits(), right.integerDigits());
      return new DecimalType(Math.min(whole + scale, DecimalType.MAX_PRECISION), scale);
    }
  }

  /** The type with these digits, or if they are too many, with fewer after the point. */
  private static DecimalType bounded(int whole, int scale) {
    int most = DecimalType.MAX_PRECISION;
    return whole + scale <= most
        ? new DecimalType(whole + scale, scale)
        : new DecimalType(most, Math.max(most - whole, Math.min(scale, LEAST_SCALE)));
  }
}
