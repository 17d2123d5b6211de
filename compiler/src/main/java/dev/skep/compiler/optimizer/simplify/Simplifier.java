package dev.skep.compiler.optimizer.simplify;

import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Call;
import dev.skep.runtime.expression.Case;
import dev.skep.runtime.expression.Cast;
import dev.skep.runtime.expression.Coalesce;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.ConstantFolder;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.In;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.runtime.expression.Or;
import dev.skep.udfs.function.Environment;
import java.util.List;
import java.util.Map;

/** Folds constants and applies the identities of three-valued logic, from the leaves up. */
public final class Simplifier {
  private final ConstantFolder folder;
  private final CastRemoval casts;

  public Simplifier(Environment environment) {
    this.folder = new ConstantFolder(environment);
    this.casts = new CastRemoval(folder);
  }

  public Expression value(Expression expression) {
    return expression instanceof Column ? expression : expression.rewrite(this::simplifyNode);
  }

  /** Simplifies further, for a place where false and NULL come to the same. */
  public Expression condition(Expression condition) {
    return Connectives.ignoringNull(value(condition));
  }

  /** The conjuncts of the simplified {@link #condition}. */
  public List<Expression> conjuncts(Expression condition) {
    return And.split(condition(condition));
  }

  /** Whether the condition cannot be true for a row that has these values. */
  public boolean rejects(Expression condition, Map<Column, Literal> values) {
    for (Expression conjunct : And.split(condition)) {
      if (conjunct.anyNode(node -> node instanceof Column column && values.containsKey(column))
          && condition(conjunct.substitute(values)).equals(Literal.FALSE)) {
        return true;
      }
    }
    return false;
  }

  private Expression simplifyNode(Expression original) {
    Expression node = folder.foldNode(original);
    if (node instanceof And || node instanceof Or) {
      return Connectives.simplify(node);
    }
    if (node instanceof Not not) {
      return Connectives.negation(not.operand());
    }
    if (node instanceof Case choice) {
      return Branches.simplify(choice);
    }
    if (node instanceof Coalesce coalesce) {
      return Branches.simplify(coalesce);
    }
    if (isNullForAnyRow(node)) {
      return Literal.nullOf(node.type());
    }
    if (node instanceof Comparison comparison) {
      return comparison(comparison);
    }
    if (node instanceof In in) {
      return in.candidates().size() == 1
          ? simplifyNode(new Comparison(Operator.EQUAL, in.operand(), in.candidates().get(0)))
          : casts.from(in);
    }
    return node instanceof Cast cast ? Cast.to(cast.type(), cast.operand()) : node;
  }

  private Expression comparison(Comparison written) {
    boolean backwards = written.left() instanceof Literal;
    Comparison comparison = backwards ? written.mirrored() : written;
    if (comparison.right() instanceof Literal literal && literal.value() == null) {
      return comparison.operator() == Operator.NULL_SAFE_EQUAL
          ? new IsNull(comparison.left())
          : comparison;
    }
    if (comparison.operator() == Operator.EQUAL
        && comparison.right() instanceof Literal literal
        && literal.value() instanceof Boolean expected) {
      return expected ? comparison.left() : Connectives.negation(comparison.left());
    }
    return casts.from(comparison);
  }

  /** Whether the node has a NULL where that alone makes its value NULL. */
  private static boolean isNullForAnyRow(Expression node) {
    List<Expression> operands = node.children();
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i) instanceof Literal literal
          && literal.value() == null
          && passesOnNull(node, i)) {
        return node.isDeterministic();
      }
    }
    return false;
  }

  private static boolean passesOnNull(Expression node, int position) {
    if (node instanceof Call call) {
      return !call.function().acceptsNull().get(position);
    }
    return node instanceof Comparison test
        ? test.operator() != Operator.NULL_SAFE_EQUAL
        : node instanceof In && position == 0;
  }
}
