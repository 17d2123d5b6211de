package dev.skep.runtime.codegen;

import dev.skep.runtime.expression.Call;
import dev.skep.runtime.operator.Unscaled;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.TypeFamilies;
import java.util.List;

/** Appends exact decimal arithmetic on longs, with the function's own method as the slow way. */
final class DecimalCode {
  private final ClassBuilder code;
  private final ValueCode values;
  private final CallCode calls;

  DecimalCode(ClassBuilder code, CallCode calls) {
    this.code = code;
    this.values = new ValueCode(code);
    this.calls = calls;
  }

  /** Whether the call is a sum, difference or product of decimals that needs no rounding. */
  static boolean handles(Call call) {
    if (call.arguments().size() == 2
        && call.type() instanceof DecimalType result
        && call.arguments().get(0).type() instanceof DecimalType left
        && call.arguments().get(1).type() instanceof DecimalType right) {
      return switch (call.name()) {
        case "+", "-" -> result.scale() == Math.max(left.scale(), right.scale());
        case "*" -> result.scale() == left.scale() + right.scale();
        default -> false;
      };
    }
    return false;
  }

  /**
   * Hive's result types hold every exact result, up to 38 digits, so one that fits a long is right.
   */
  Value arithmetic(Call call, Value left, Value right) {
    DecimalType type = (DecimalType) call.type();
    boolean product = call.name().equals("*");
    Value result = values.local(type);
    code.when(
        "!" + Value.anyNull(List.of(left, right)),
        () -> {
          String first = product ? left.value() : rescaled(code, left, type.scale());
          String second = product ? right.value() : rescaled(code, right, type.scale());
          if (type.isCompact()) {
            values.assignPresent(result, code.format("%s %s %s", first, call.name(), second));
            return;
          }
          String operation = product ? "multiply" : call.name().equals("+") ? "add" : "subtract";
          values.assignPresent(
              result, code.format("%s.%s(%s, %s)", Unscaled.class, operation, first, second));
          code.when(
              values.isWide(result.value()),
              () -> calls.apply(result, call.function(), List.of(left, right)));
        });
    return result;
  }

  /** An integer's or a decimal's unscaled value at a scale no less than its own, or WIDE. */
  static String rescaled(ClassBuilder code, Value value, int scale) {
    DecimalType type = TypeFamilies.asDecimal(value.type());
    int digits = scale - type.scale();
    if (digits == 0) {
      return value.value();
    }
    String factor = ValueCode.longLiteral(Unscaled.powerOfTen(digits));
    return type.precision() + digits <= DecimalType.MAX_COMPACT_PRECISION
        ? code.format("(%s * %s)", value.value(), factor)
        : code.format("%s.multiply(%s, %s)", Unscaled.class, value.value(), factor);
  }
}
