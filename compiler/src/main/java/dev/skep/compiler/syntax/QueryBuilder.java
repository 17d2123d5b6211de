package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.HiveQlParser.BareQueryContext;
import dev.skep.compiler.syntax.HiveQlParser.BareTermContext;
import dev.skep.compiler.syntax.HiveQlParser.ExpressionContext;
import dev.skep.compiler.syntax.HiveQlParser.ParenthesizedContext;
import dev.skep.compiler.syntax.HiveQlParser.QueryContext;
import dev.skep.compiler.syntax.HiveQlParser.SetOperationContext;
import dev.skep.compiler.syntax.HiveQlParser.TailContext;
import dev.skep.compiler.syntax.HiveQlParser.TermContext;
import dev.skep.compiler.syntax.HiveQlParser.WithContext;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds queries out of SELECTs: WITH, set operations and parentheses. */
final class QueryBuilder {
  private QueryBuilder() {}

  static Query query(QueryContext context) {
    return context.bareQuery() != null
        ? query(context.bareQuery())
        : continued(query(context.query()), context.tail());
  }

  static Query query(BareQueryContext context) {
    Query first = context.term() != null ? term(context.term()) : term(context.bareTerm());
    return with(context.with(), continued(first, context.tail()));
  }

  /** The query that the parentheses hold, or null if they hold other expressions. */
  static @Nullable Query within(ParenthesizedContext context) {
    if (context.bareQuery() != null) {
      return query(context.bareQuery());
    }
    List<ExpressionContext> items = context.expressions().expression();
    if (items.size() == 1 && items.get(0).tree instanceof Expr.ScalarSubquery first) {
      return continued(first.query(), context.tail());
    }
    requireEmpty(context.tail());
    return null;
  }

  /** Refuses a query's tail after something that has turned out to be no query. */
  static void requireEmpty(TailContext tail) {
    if (!tail.setOperation().isEmpty() || tail.ordering().getChildCount() > 0) {
      throw Terminals.mistake(
          tail, "Syntax error: unexpected '" + tail.start.getText() + "'; expected ')'");
    }
  }

  static Query with(@Nullable WithContext context, Query body) {
    return context == null
        ? body
        : new Query.With(Terminals.position(context), commonTables(context), body);
  }

  static List<Query.CommonTable> commonTables(@Nullable WithContext context) {
    if (context == null) {
      return List.of();
    }
    return context.commonTable().stream()
        .map(
            table ->
                new Query.CommonTable(
                    Terminals.name(table.word()),
                    Terminals.names(table.nameList()),
                    query(table.query())))
        .toList();
  }

  /** The query with the set operations and the ordering that follow it. */
  static Query continued(Query first, TailContext tail) {
    List<Query.SetOperation> rest =
        tail.setOperation().stream().map(QueryBuilder::setOperation).toList();
    Query body = rest.isEmpty() ? first : new Query.SetOperations(first.position(), first, rest);
    return OrderingBuilder.ordered(body, tail.ordering());
  }

  private static Query.SetOperation setOperation(SetOperationContext context) {
    Query.SetOperation.Kind kind =
        switch (context.start.getType()) {
          case HiveQlLexer.UNION -> Query.SetOperation.Kind.UNION;
          case HiveQlLexer.INTERSECT -> Query.SetOperation.Kind.INTERSECT;
          default -> Query.SetOperation.Kind.EXCEPT;
        };
    return new Query.SetOperation(
        Terminals.position(context), kind, context.ALL() != null, term(context.term()));
  }

  private static Query term(TermContext context) {
    return context.query() != null ? query(context.query()) : term(context.bareTerm());
  }

  private static Query term(BareTermContext context) {
    if (context.select() != null) {
      return SelectBuilder.select(context.select());
    }
    if (context.values() != null) {
      return SelectBuilder.values(context.values());
    }
    return SelectBuilder.select(
        RelationBuilder.relation(context.relation()), context.sourcedSelect());
  }
}
