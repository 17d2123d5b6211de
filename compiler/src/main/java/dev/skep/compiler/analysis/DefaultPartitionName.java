package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.runtime.catalog.Partition;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;
import java.util.function.Predicate;

/**
 * The default partition's value is NULL, yet scripts look for it by its name, as in {@code day =
 * '__HIVE_DEFAULT_PARTITION__'}. In a call that has this name among its arguments, a partition
 * column therefore gives the name in place of NULL.
 */
public final class DefaultPartitionName {
  private DefaultPartitionName() {}

  /** The condition with all its calls so rewritten, where every name is a partition column's. */
  public static Expr throughout(Expr condition) {
    if (!(condition instanceof Expr.Call call)) {
      return condition;
    }
    List<Expr> arguments = call.arguments().stream().map(DefaultPartitionName::throughout).toList();
    return new Expr.Call(
        call.position(),
        call.name(),
        among(arguments, Expr.Identifier.class::isInstance),
        call.modifiers());
  }

  /** One call's arguments, so rewritten. */
  static List<Expr> among(List<Expr> arguments, Predicate<Expr> isPartitionColumn) {
    if (arguments.stream().noneMatch(DefaultPartitionName::isName)) {
      return arguments;
    }
    return arguments.stream()
        .map(argument -> isPartitionColumn.test(argument) ? orName(argument) : argument)
        .toList();
  }

  private static boolean isName(Expr expression) {
    return expression instanceof Expr.StringLiteral text
        && text.value().equals(Partition.DEFAULT_VALUE);
  }

  private static Expr orName(Expr column) {
    Position position = column.position();
    return new Expr.Call(
        position,
        "if",
        List.of(
            new Expr.Call(position, "isnull", List.of(column)),
            new Expr.StringLiteral(position, Partition.DEFAULT_VALUE),
            new Expr.Cast(position, column, PrimitiveType.STRING, null)));
  }
}
