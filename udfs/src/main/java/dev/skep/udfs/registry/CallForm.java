package dev.skep.udfs.registry;

import java.util.ArrayList;
import java.util.List;

/**
 * The parameters and the result of one overload.
 *
 * @param text as {@link Form} writes it, with {@code ?} after each parameter that takes NULL
 * @param variadic whether the last parameter stands for any number of arguments
 */
record CallForm(String text, List<Parameter> parameters, boolean variadic, TypePattern result) {
  record Parameter(TypePattern pattern, boolean constant, boolean nullable) {}

  boolean takes(int count) {
    return variadic ? count >= parameters.size() - 1 : count == parameters.size();
  }

  /** The parameter that takes the argument at this position. */
  Parameter parameter(int position) {
    return parameters.get(Math.min(position, parameters.size() - 1));
  }

  List<Boolean> acceptsNull(int count) {
    List<Boolean> flags = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      flags.add(parameter(i).nullable());
    }
    return flags;
  }

  /** The parameters as a message shows them. */
  String describeParameters() {
    return text.substring(0, text.indexOf(" ->")).replace("?", "").replace("const ", "constant ");
  }
}
