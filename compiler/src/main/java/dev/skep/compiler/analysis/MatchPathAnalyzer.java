package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.compiler.syntax.StatementParser;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.Relation;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.udfs.Suggestions;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Plans {@code matchpath} as a window function that gives each row its path, a filter for the rows
 * that have one, and a select list.
 */
final class MatchPathAnalyzer {
  private final Relation.MatchPath match;
  private final Clause clause;
  private final Context context;

  MatchPathAnalyzer(Relation.MatchPath match, Rows input, Surroundings surroundings) {
    this.match = match;
    this.clause = Clause.over("matchpath", input, surroundings);
    this.context = surroundings.context();
  }

  Rows analyze() {
    Windows windows = new Windows(List.of(), context);
    Column path =
        windows.call("$path", this::pathArguments, match.window(), Expr.Modifiers.NONE, clause);
    windows.build(clause.builder());
    clause.builder().filter(new Not(new IsNull(path)));
    Rows matched =
        new Rows(
            clause.builder().plan(), clause.scope().plus(List.of(new Field(null, "tpath", path))));
    String list = text(match.selectList(), "select list");
    return Mistakes.inDefinition(
            match.selectList().position(),
            "last argument of matchpath",
            () -> select(list, matched))
        .as(match.alias() == null ? null : match.alias().text(), match.columns());
  }

  /** How often each step of the pattern repeats, the row as a struct, and each step's condition. */
  private List<Expression> pathArguments() {
    Map<String, Expression> symbols = new LinkedHashMap<>();
    for (Relation.MatchPath.Symbol symbol : match.symbols()) {
      symbols.put(
          text(symbol.name(), "symbol").toLowerCase(Locale.ROOT),
          clause.condition(symbol.condition()));
    }
    StringBuilder repeats = new StringBuilder();
    List<Expression> conditions = new ArrayList<>();
    for (String step : text(match.pattern(), "pattern").split("\\.", -1)) {
      boolean repeated = step.endsWith("+") || step.endsWith("*");
      repeats.append(repeated ? step.charAt(step.length() - 1) : '1');
      conditions.add(condition(repeated ? step.substring(0, step.length() - 1) : step, symbols));
    }
    List<Expression> arguments = new ArrayList<>(List.of(Literals.of(repeats.toString()), row()));
    arguments.addAll(conditions);
    return arguments;
  }

  private Expression condition(String symbol, Map<String, Expression> symbols) {
    String name = symbol.toLowerCase(Locale.ROOT);
    Expression condition = symbols.get(name);
    if (condition == null) {
      throw new StatementException(
          match.pattern().position(),
          "Unknown symbol '"
              + symbol
              + "' in the pattern"
              + Suggestions.hint(name, symbols.keySet()));
    }
    return condition;
  }

  private Expression row() {
    List<Expression> namesAndValues = new ArrayList<>();
    for (Field field : clause.scope().star(null)) {
      namesAndValues.add(Literals.of(field.name()));
      namesAndValues.add(field.column());
    }
    return Mistakes.at(
        match.position(), () -> context.calls().call("named_struct", namesAndValues));
  }

  private Rows select(String text, Rows matched) {
    Clause selecting = Clause.over("the select list", matched, clause.surroundings());
    List<Query.SelectItem> items = new ArrayList<>();
    for (Query.SelectItem item : StatementParser.parseSelectList(text)) {
      items.add(named(item, items.size()));
    }
    SelectList list = SelectList.of(items, selecting);
    Projection projection =
        Projection.of(list, i -> list.items().get(i).value(selecting), selecting);
    selecting.builder().extend(projection.assignments());
    selecting.builder().keepOnly(projection.columns());
    return new Rows(selecting.builder().plan(), projection.fields());
  }

  /** Gives Hive's name to a computed item that has no alias. */
  private Query.SelectItem named(Query.SelectItem item, int index) {
    Expr value = item.value();
    boolean computed =
        value instanceof Expr.Member member
            ? !(member.base() instanceof Expr.Identifier base
                && clause.scope().tables().contains(NameResolver.name(base)))
            : !(value instanceof Expr.Identifier || value instanceof Expr.Star);
    return computed && item.aliases().isEmpty()
        ? new Query.SelectItem(value, List.of(new Name(value.position(), "matchpath_col_" + index)))
        : item;
  }

  private String text(Expr argument, String role) {
    if (!(clause.value(argument) instanceof Literal literal
        && literal.value() instanceof Text text)) {
      throw new StatementException(
          argument.position(), "The " + role + " of matchpath must be a constant string");
    }
    return text.toString();
  }
}
