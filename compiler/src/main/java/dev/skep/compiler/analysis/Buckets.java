package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.typing.Literals;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which bucket a row belongs in, for writing and for sampling alike. */
final class Buckets {
  private Buckets() {}

  /**
   * The number, from zero, by the hash that the table declares; by the first if it declares none.
   */
  static Expression number(
      @Nullable Table table, int count, List<? extends Expression> keys, Context context) {
    boolean second = table != null && "2".equals(table.properties().get("bucketing_version"));
    List<Expression> arguments =
        new ArrayList<>(List.of(Literals.of(second ? 2 : 1), Literals.of(count)));
    arguments.addAll(keys);
    return context.calls().call("$bucket", arguments);
  }
}
