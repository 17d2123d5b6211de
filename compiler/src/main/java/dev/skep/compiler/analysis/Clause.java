package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Scope;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The place where an expression stands: what it can see, and what it may contain.
 *
 * @param name how a message speaks of the place
 * @param grouping null unless expressions here are computed once for each group
 * @param windows null unless window functions may stand here
 * @param correlated gathers the columns of this clause that the subquery being analyzed reads
 */
record Clause(
    String name,
    Surroundings surroundings,
    PlanBuilder builder,
    Scope scope,
    Aliases aliases,
    @Nullable Grouping grouping,
    @Nullable Windows windows,
    Set<Column> correlated) {
  static final String WHERE = "WHERE";
  static final String ON = "ON";

  /**
   * Names for expressions: those of a select list, or a macro's parameters.
   *
   * @param first whether they hide columns of the same names
   */
  record Aliases(Map<String, Expression> values, boolean first) {
    static final Aliases NONE = new Aliases(Map.of(), false);
  }

  /** A clause that is computed for each of these rows. */
  static Clause over(String name, Rows rows, Surroundings surroundings) {
    PlanBuilder builder = new PlanBuilder(rows.plan(), surroundings.context().columns());
    return new Clause(
        name, surroundings, builder, rows.scope(), Aliases.NONE, null, null, new HashSet<>());
  }

  Context context() {
    return surroundings.context();
  }

  /** Whether this is a condition on the rows of the FROM clause. */
  boolean filtersRows() {
    return name.equals(WHERE) || name.equals(ON);
  }

  Clause named(String other) {
    return new Clause(other, surroundings, builder, scope, aliases, grouping, windows, correlated);
  }

  Clause with(Aliases others) {
    return new Clause(name, surroundings, builder, scope, others, grouping, windows, correlated);
  }

  Clause grouped(@Nullable Grouping groups) {
    return new Clause(name, surroundings, builder, scope, aliases, groups, windows, correlated);
  }

  Clause allowing(Windows functions) {
    return new Clause(name, surroundings, builder, scope, aliases, grouping, functions, correlated);
  }

  /** The place of a macro's body that is called here, which sees only its parameters. */
  Clause inMacro(Surroundings inside, Map<String, Expression> parameters) {
    return new Clause(
        "a macro",
        inside,
        builder,
        Scope.EMPTY,
        new Aliases(parameters, true),
        grouping,
        null,
        correlated);
  }

  /** The expression, over the columns that the plan has at this place. */
  Expression value(Expr expression) {
    return finish(new ExpressionAnalyzer(this).analyze(expression));
  }

  Expression condition(Expr expression) {
    Expression value = value(expression);
    return Mistakes.at(expression.position(), () -> context().calls().condition(value));
  }

  /** A call's arguments, with each {@code *} replaced by its columns. */
  List<Expression> arguments(List<Expr> arguments) {
    return new ExpressionAnalyzer(this).arguments(arguments).stream().map(this::finish).toList();
  }

  /** Turns an expression over the FROM clause's columns into one over those of this place. */
  Expression finish(Expression expression) {
    return grouping == null ? expression : grouping.overGroups(expression);
  }
}
