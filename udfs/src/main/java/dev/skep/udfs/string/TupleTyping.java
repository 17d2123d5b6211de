package dev.skep.udfs.string;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a table function one string column for each argument after the first. */
public final class TupleTyping implements TypingRule {
  @Override
  public Signature apply(Signature inferred, List<Argument> arguments) {
    List<StructType.Field> columns =
        IntStream.range(0, arguments.size() - 1)
            .mapToObj(i -> new StructType.Field("c" + i, PrimitiveType.STRING))
            .toList();
    return new Signature(inferred.name(), inferred.parameterTypes(), new StructType(columns));
  }
}
