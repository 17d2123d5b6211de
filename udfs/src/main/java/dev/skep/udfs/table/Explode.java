package dev.skep.udfs.table;

import dev.skep.udfs.function.RowConsumer;
import dev.skep.udfs.function.RowGenerator;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row for each element of an array, or entry of a map. */
@Builtin(
    name = "explode",
    usage = "explode(array), explode(map)",
    help =
        "A row for each element of the array, in a column col, or for each entry of the map, in columns key and value. NULL gives no rows.",
    example = "SELECT explode(map('a', 1, 'b', 2))",
    result = "a\t1\nb\t2")
@Form({"(array<T>) -> struct<col:T>", "(map<K,V>) -> struct<key:K,value:V>"})
public final class Explode implements RowGenerator {
  private final @Nullable Object[] element = new Object[1];
  private final @Nullable Object[] entry = new Object[2];

  @Override
  public void generate(@Nullable Object[] arguments, RowConsumer out) {
    if (arguments[0] instanceof List<?> array) {
      for (Object value : array) {
        element[0] = value;
        out.accept(element);
      }
    } else if (arguments[0] instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> pair : map.entrySet()) {
        entry[0] = pair.getKey();
        entry[1] = pair.getValue();
        out.accept(entry);
      }
    }
  }
}
