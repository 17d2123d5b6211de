package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.compiler.analysis.scope.Scope;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A select list with each {@code *} expanded and each item named. */
record SelectList(List<Item> items) {
  /**
   * One selected column.
   *
   * @param field the field that a {@code *} or a regular expression gave, or else null
   * @param table what qualifies the name in the result's header, if anything
   */
  record Item(Expr syntax, @Nullable Field field, @Nullable String table, String name) {
    Expression value(Clause clause) {
      if (field == null) {
        return clause.value(syntax);
      }
      if (clause.grouping() != null) {
        clause.grouping().noteUse(field, syntax.position());
      }
      return clause.finish(field.column());
    }
  }

  static SelectList of(List<Query.SelectItem> written, Clause input) {
    NameResolver names = new NameResolver(input);
    List<Item> items = new ArrayList<>();
    for (Query.SelectItem item : written) {
      Expr syntax = item.value();
      if (item.aliases().size() > 1) {
        throw new StatementException(
            item.aliases().get(1).position(), "Only a table function takes several aliases");
      }
      Optional<List<Field>> fields = names.expand(syntax);
      if (syntax instanceof Expr.Star && !item.aliases().isEmpty()) {
        throw new StatementException(item.aliases().get(0).position(), "* takes no alias");
      }
      if (fields.isPresent()) {
        fields
            .get()
            .forEach(field -> items.add(new Item(syntax, field, field.table(), field.name())));
      } else {
        items.add(named(item, items.size(), input.scope()));
      }
      Limits.check(syntax.position(), items.size(), Limits.COLUMNS, "columns");
    }
    return new SelectList(items);
  }

  /** The index of the item at a position, which counts from one. */
  static int index(Expr written, int ordinal, int count) {
    if (ordinal < 1 || ordinal > count) {
      throw new StatementException(
          written.position(),
          "There is no position " + ordinal + " in the select list, whose last is " + count);
    }
    return ordinal - 1;
  }

  private static Item named(Query.SelectItem item, int index, Scope scope) {
    Expr syntax = item.value();
    if (!item.aliases().isEmpty()) {
      return new Item(syntax, null, null, item.aliases().get(0).text());
    }
    if (syntax instanceof Expr.Member member) {
      String name = NameResolver.name(member.member());
      String table = member.base() instanceof Expr.Identifier base ? NameResolver.name(base) : null;
      return new Item(syntax, null, scope.find(table, name).isEmpty() ? null : table, name);
    }
    return new Item(
        syntax,
        null,
        null,
        syntax instanceof Expr.Identifier column ? NameResolver.name(column) : "_c" + index);
  }
}
