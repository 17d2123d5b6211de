package dev.skep.runtime.codegen;

import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.In;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.ValueOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Appends comparisons, which agree with {@link ValueOrder}. */
final class ComparisonCode {
  /** A shorter list of constants is quicker to compare with one by one. */
  private static final int MIN_LOOKUP_CANDIDATES = 9;

  private final ClassBuilder code;
  private final ValueCode values;

  ComparisonCode(ClassBuilder code) {
    this.code = code;
    this.values = new ValueCode(code);
  }

  Value compare(Comparison.Operator operator, Value left, Value right) {
    if (operator == Comparison.Operator.NULL_SAFE_EQUAL) {
      return Value.notNull(
          PrimitiveType.BOOLEAN, code.local(boolean.class, "same", same(left, right)));
    }
    if (left.isAlwaysNull() || right.isAlwaysNull()) {
      return Value.nullOf(PrimitiveType.BOOLEAN);
    }
    String isNull = code.local(boolean.class, "isNull", Value.anyNull(List.of(left, right)));
    String holds =
        code.local(boolean.class, "holds", "!" + isNull + " && " + test(operator, left, right));
    return new Value(PrimitiveType.BOOLEAN, isNull, holds, "null");
  }

  /** The Java test that the values are equal or both NULL. */
  String same(Value left, Value right) {
    if (left.isAlwaysNull() || right.isAlwaysNull()) {
      return code.format("(%s && %s)", left.isNull(), right.isNull());
    }
    return code.format(
        "(%s ? %s == %s : %s)",
        Value.anyNull(List.of(left, right)),
        left.isNull(),
        right.isNull(),
        test(Comparison.Operator.EQUAL, left, right));
  }

  private String test(Comparison.Operator operator, Value left, Value right) {
    String symbol =
        switch (operator) {
          case EQUAL -> "==";
          case NOT_EQUAL -> "!=";
          default -> operator.symbol();
        };
    if (left.type() instanceof DecimalType first && right.type() instanceof DecimalType second) {
      return decimalTest(symbol, left, right, first, second);
    }
    String a = left.value();
    String b = right.value();
    return switch (left.representation()) {
      case LONG, WIDE -> code.format("%s %s %s", a, symbol, b);
      case BOOLEAN -> code.format("%s.compare(%s, %s) %s 0", Boolean.class, a, b, symbol);
      // Adding zero turns -0.0 into 0.0.
      case DOUBLE -> code.format("%s.compare(%s + 0D, %s + 0D) %s 0", Double.class, a, b, symbol);
      case TEXT ->
          switch (operator) {
            case EQUAL -> code.format("%s.equals(%s)", a, b);
            case NOT_EQUAL -> code.format("!%s.equals(%s)", a, b);
            default -> code.format("%s.compareTo(%s) %s 0", a, b, symbol);
          };
      case BOXED ->
          code.format(
              "%s.compare(%s, %s) %s 0",
              code.constant(Comparator.class, ValueOrder.of(left.type())), a, b, symbol);
    };
  }

  private String decimalTest(
      String symbol, Value left, Value right, DecimalType first, DecimalType second) {
    int scale = Math.max(first.scale(), second.scale());
    int digits = Math.max(first.precision() - first.scale(), second.precision() - second.scale());
    String a = DecimalCode.rescaled(code, left, scale);
    String b = DecimalCode.rescaled(code, right, scale);
    String quickly = code.format("%s %s %s", a, symbol, b);
    if (digits + scale <= DecimalType.MAX_COMPACT_PRECISION) {
      return quickly;
    }
    return code.format(
        "(%s || %s ? %s.compareTo(%s) %s 0 : %s)",
        values.isWide(a), values.isWide(b), values.box(left), values.box(right), symbol, quickly);
  }

  static boolean suitsLookup(In in) {
    return in.candidates().size() >= MIN_LOOKUP_CANDIDATES
        && in.candidates().stream().allMatch(Literal.class::isInstance);
  }

  /** Three-valued membership in a set of constants. */
  Value lookUp(Value operand, List<Literal> candidates) {
    List<Object> present =
        candidates.stream().map(Literal::value).filter(Objects::nonNull).toList();
    String found =
        code.local(
            boolean.class,
            "found",
            operand.isAlwaysNull()
                ? "false"
                : operand.isPresent() + " && " + contains(operand, present));
    return new Value(
        PrimitiveType.BOOLEAN,
        present.size() < candidates.size() ? "(!" + found + ")" : operand.isNull(),
        found,
        "null");
  }

  private String contains(Value operand, List<Object> candidates) {
    if (operand.representation() == Representation.LONG
        && !(operand.type() instanceof DecimalType)) {
      long[] sorted =
          candidates.stream().mapToLong(number -> ((Number) number).longValue()).sorted().toArray();
      return code.format(
          "%s.binarySearch(%s, %s) >= 0",
          Arrays.class, code.constant(long[].class, sorted), operand.value());
    }
    Set<Object> set =
        operand.representation() == Representation.TEXT
            ? new HashSet<>()
            : new TreeSet<>(ValueOrder.of(operand.type()));
    set.addAll(candidates);
    return code.format("%s.contains(%s)", code.constant(Set.class, set), values.box(operand));
  }
}
