package dev.skep.udfs.table;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.RowConsumer;
import dev.skep.udfs.function.RowGenerator;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A row for each struct of an array. */
@Builtin(
    name = "inline",
    usage = "inline(array_of_structs)",
    help = "A row for each struct of the array, with a column for each field.",
    example = "SELECT inline(array(struct(1, 'a'), struct(2, 'b')))",
    result = "1\ta\n2\tb")
@Form("(array<T>) -> any")
@Typing(Inline.Rule.class)
public final class Inline implements RowGenerator {
  private final @Nullable Object[] row;

  public Inline(CallSite site) {
    row = new Object[((StructType) site.signature().resultType()).fields().size()];
  }

  @Override
  public void generate(@Nullable Object[] arguments, RowConsumer out) {
    if (arguments[0] instanceof List<?> array) {
      for (Object element : array) {
        for (int i = 0; i < row.length; i++) {
          row[i] = element instanceof List<?> struct ? struct.get(i) : null;
        }
        out.accept(row);
      }
    }
  }

  /** The columns are the struct's fields. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType type = arguments.get(0).type();
      if (type instanceof ArrayType array && array.element() instanceof StructType struct) {
        return new Signature(inferred.name(), List.of(type), struct);
      }
      throw new SkepException(
          "inline takes an array of structs, not " + type + "; use explode for other arrays");
    }
  }
}
