package dev.skep.udfs.function;

import dev.skep.udfs.type.StructType;
import java.util.List;

/**
 * A resolved table function. Its result type is a struct with a field for each column it makes.
 *
 * @param generatorClass the name of its {@link RowGenerator}
 */
public record TableFunction(Signature signature, String generatorClass) {
  public List<StructType.Field> columns() {
    return ((StructType) signature.resultType()).fields();
  }

  public RowGenerator generator(CallSite site) {
    return (RowGenerator) Implementations.factory(Implementations.load(generatorClass), site).get();
  }
}
