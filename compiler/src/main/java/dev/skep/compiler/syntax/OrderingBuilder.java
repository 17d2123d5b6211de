package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.HiveQlParser.BoundContext;
import dev.skep.compiler.syntax.HiveQlParser.FrameContext;
import dev.skep.compiler.syntax.HiveQlParser.LimitContext;
import dev.skep.compiler.syntax.HiveQlParser.OrderingContext;
import dev.skep.compiler.syntax.HiveQlParser.SortItemContext;
import dev.skep.compiler.syntax.HiveQlParser.SortItemsContext;
import dev.skep.compiler.syntax.HiveQlParser.WindowContext;
import dev.skep.compiler.syntax.HiveQlParser.WindowKeysContext;
import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.Position;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.SortItem;
import dev.skep.compiler.syntax.tree.WindowSpec;
import dev.skep.runtime.expression.WindowFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that order, distribute and limit rows, in a query or in a window. */
final class OrderingBuilder {
  private OrderingBuilder() {}

  static Query ordered(Query body, OrderingContext context) {
    if (context.getChildCount() == 0) {
      return body;
    }
    List<SortItem> orderBy = sortItems(context.orderBy);
    List<Expr> distributeBy = ExpressionBuilder.keys(context.distributeBy);
    List<SortItem> sortBy = sortItems(context.sortBy);
    if (context.clusterBy != null) {
      if (!orderBy.isEmpty() || !distributeBy.isEmpty() || !sortBy.isEmpty()) {
        throw Terminals.mistake(
            context, "CLUSTER BY cannot go with ORDER BY, DISTRIBUTE BY or SORT BY");
      }
      distributeBy = ExpressionBuilder.keys(context.clusterBy);
      sortBy = ascending(distributeBy);
    }
    if (!orderBy.isEmpty() && !sortBy.isEmpty()) {
      throw Terminals.mistake(context, "A query can have ORDER BY or SORT BY, but not both");
    }
    return new Query.Ordered(
        Terminals.position(context), body, orderBy, distributeBy, sortBy, limit(context.limit()));
  }

  static List<SortItem> sortItems(@Nullable SortItemsContext context) {
    return context == null
        ? List.of()
        : context.sortItem().stream().map(OrderingBuilder::sortItem).toList();
  }

  private static SortItem sortItem(SortItemContext context) {
    Boolean nullsFirst = context.NULLS() == null ? null : context.FIRST() != null;
    return new SortItem(
        ExpressionBuilder.outermost(context.expression()), context.DESC() != null, nullsFirst);
  }

  private static List<SortItem> ascending(List<Expr> keys) {
    return keys.stream().map(key -> new SortItem(key, false, true)).toList();
  }

  static Query.@Nullable Limit limit(@Nullable LimitContext context) {
    if (context == null) {
      return null;
    }
    int first = Terminals.count(context.NUMBER(0));
    if (context.NUMBER(1) == null) {
      return new Query.Limit(0, first);
    }
    int second = Terminals.count(context.NUMBER(1));
    return context.OFFSET() == null
        ? new Query.Limit(first, second)
        : new Query.Limit(second, first);
  }

  static WindowSpec window(WindowContext context) {
    Position position = Terminals.position(context);
    Name base = Terminals.optionalName(context.name());
    if (context.windowKeys() == null) {
      return new WindowSpec(position, base, List.of(), List.of(), null);
    }
    WindowSpec keys = window(context.windowKeys());
    WindowFrame frame = context.frame() == null ? null : frame(context.frame());
    return new WindowSpec(position, base, keys.partitionBy(), keys.orderBy(), frame);
  }

  static WindowSpec window(WindowKeysContext context) {
    boolean clustered = context.clusterBy != null;
    List<Expr> keys = ExpressionBuilder.keys(clustered ? context.clusterBy : context.partitionBy);
    List<SortItem> order = clustered ? ascending(keys) : sortItems(context.sortItems());
    return new WindowSpec(Terminals.position(context), null, keys, order, null);
  }

  private static WindowFrame frame(FrameContext context) {
    long start = bound(context.bound(0));
    long end = context.BETWEEN() == null ? 0 : bound(context.bound(1));
    if (start > end
        || start == WindowFrame.UNBOUNDED_FOLLOWING
        || end == WindowFrame.UNBOUNDED_PRECEDING) {
      throw Terminals.mistake(context, "This window frame starts after it ends");
    }
    return new WindowFrame(context.RANGE() != null, start, end);
  }

  private static long bound(BoundContext context) {
    if (context.CURRENT() != null) {
      return 0;
    }
    boolean preceding = context.PRECEDING() != null;
    if (context.UNBOUNDED() != null) {
      return preceding ? WindowFrame.UNBOUNDED_PRECEDING : WindowFrame.UNBOUNDED_FOLLOWING;
    }
    int distance = Terminals.count(context.NUMBER());
    return preceding ? -distance : distance;
  }
}
