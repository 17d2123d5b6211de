package dev.skep.udfs.function;

import dev.skep.udfs.type.DataType;
import java.util.List;

/**
 * The types of one resolved call.
 *
 * @param name the function's main name, whichever alias was called; an operator's is its symbol
 * @param parameterTypes one for each argument, which the caller casts to that type
 */
public record Signature(String name, List<DataType> parameterTypes, DataType resultType) {
  public Signature {
    parameterTypes = List.copyOf(parameterTypes);
  }

  public Signature returning(DataType type) {
    return new Signature(name, parameterTypes, type);
  }

  public Signature taking(List<DataType> types) {
    return new Signature(name, types, resultType);
  }
}
