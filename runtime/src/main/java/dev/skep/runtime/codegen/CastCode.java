package dev.skep.runtime.codegen;

import dev.skep.runtime.operator.Unscaled;
import dev.skep.udfs.cast.Casts;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.util.List;

/** Appends casts: in place where no value can change, and otherwise through the cast's method. */
final class CastCode {
  /** Up to this many digits, a decimal and its power of ten are exact as doubles. */
  private static final int EXACT_DOUBLE_DIGITS = 15;

  private final ClassBuilder code;
  private final ValueCode values;
  private final CallCode calls;

  CastCode(ClassBuilder code, CallCode calls) {
    this.code = code;
    this.values = new ValueCode(code);
    this.calls = calls;
  }

  Value cast(Value operand, DataType to) {
    DataType from = operand.type();
    if (from == PrimitiveType.VOID || operand.isAlwaysNull()) {
      return Value.nullOf(to);
    }
    if (from.equals(to)
        || (TypeFamilies.isText(from) && to == PrimitiveType.STRING)
        || (TypeFamilies.isInteger(from) && TypeFamilies.isInteger(to) && widens(from, to))) {
      return operand.as(to);
    }
    Value result = values.local(to);
    code.when(operand.isPresent(), () -> convert(operand, result));
    return result;
  }

  private void convert(Value operand, Value result) {
    DataType from = operand.type();
    DataType to = result.type();
    Runnable slowly = () -> calls.apply(result, Casts.function(from, to), List.of(operand));
    if (TypeFamilies.isExact(from) && to instanceof DecimalType decimal && widens(from, to)) {
      values.assignPresent(result, DecimalCode.rescaled(code, operand, decimal.scale()));
      if (!decimal.isCompact()) {
        code.when(values.isWide(result.value()), slowly);
      }
    } else if (from instanceof DecimalType decimal
        && decimal.precision() <= EXACT_DOUBLE_DIGITS
        && to == PrimitiveType.DOUBLE) {
      values.assignPresent(
          result,
          code.format("(double) %s / %sD", operand.value(), Unscaled.powerOfTen(decimal.scale())));
    } else {
      slowly.run();
    }
  }

  /** Whether every value of one exact type is a value of the other. */
  private static boolean widens(DataType from, DataType to) {
    DecimalType narrow = TypeFamilies.asDecimal(from);
    DecimalType wide = TypeFamilies.asDecimal(to);
    return wide.scale() >= narrow.scale()
        && wide.precision() - wide.scale() >= narrow.precision() - narrow.scale();
  }
}
