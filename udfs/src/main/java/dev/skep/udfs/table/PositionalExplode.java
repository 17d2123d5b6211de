package dev.skep.udfs.table;

import dev.skep.udfs.function.RowConsumer;
import dev.skep.udfs.function.RowGenerator;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A numbered row for each element of an array. */
@Builtin(
    name = "posexplode",
    usage = "posexplode(array)",
    help =
        "A row for each element of the array, with its position from 0 in a column pos and the element in val.",
    example = "SELECT posexplode(array('a', 'b'))",
    result = "0\ta\n1\tb")
@Form("(array<T>) -> struct<pos:int,val:T>")
public final class PositionalExplode implements RowGenerator {
  private final @Nullable Object[] row = new Object[2];

  @Override
  public void generate(@Nullable Object[] arguments, RowConsumer out) {
    if (arguments[0] instanceof List<?> array) {
      for (int position = 0; position < array.size(); position++) {
        row[0] = position;
        row[1] = array.get(position);
        out.accept(row);
      }
    }
  }
}
