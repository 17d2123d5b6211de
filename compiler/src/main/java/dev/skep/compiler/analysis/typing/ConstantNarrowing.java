package dev.skep.compiler.analysis.typing;

import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * Reads a constant as a value of the type that it is compared with, where that keeps its meaning,
 * so that the other side needs no conversion in each row.
 */
final class ConstantNarrowing {
  /** Longer text than this is no number of any exact type. */
  private static final int MAX_NUMBER_LENGTH = 100;

  private ConstantNarrowing() {}

  static Expression toward(DataType type, Literal constant, Calls calls) {
    Object value = constant.value();
    boolean text = TypeFamilies.isText(constant.type());
    if (value == null) {
      return Literal.nullOf(type);
    }
    if (type == PrimitiveType.FLOAT && (text || TypeFamilies.isNumeric(constant.type()))) {
      // As doubles, a FLOAT that was written as 1.1 would not equal 1.1.
      return calls.convert(constant, type);
    }
    if (type instanceof CharType && text) {
      return Literals.of(withoutPadding(value.toString()));
    }
    if (TypeFamilies.isExact(type) && (text || TypeFamilies.isExact(constant.type()))) {
      return exactNumber(value.toString())
          .map(number -> narrow(number, type, calls))
          .orElse(constant);
    }
    return constant;
  }

  private static String withoutPadding(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(0, end);
  }

  private static Optional<Literal> exactNumber(String text) {
    if (text.length() > MAX_NUMBER_LENGTH) {
      return Optional.empty();
    }
    try {
      BigDecimal number = new BigDecimal(text.strip());
      return Literals.decimal(number).filter(literal -> holds(literal, number));
    } catch (NumberFormatException notANumber) {
      return Optional.empty();
    }
  }

  private static Expression narrow(Literal decimal, DataType type, Calls calls) {
    Expression narrowed = calls.convert(decimal, type);
    return decimal.value() instanceof BigDecimal number && holds(narrowed, number)
        ? narrowed
        : decimal;
  }

  private static boolean holds(Expression expression, BigDecimal number) {
    return expression instanceof Literal literal
        && literal.value() != null
        && new BigDecimal(literal.value().toString()).compareTo(number) == 0;
  }
}
