package dev.skep.udfs.registry;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.type.Coercions;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.NestedTypes;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How one overload takes the arguments of a call: at what cost, and as which types. */
final class Match {
  private final CallForm form;
  private final List<Argument> arguments;
  private final Map<String, DataType> variables = new HashMap<>();
  private final Map<Family, DataType> firstMembers = new HashMap<>();
  private final long cost;

  Match(CallForm form, List<Argument> arguments) {
    this.form = form;
    this.arguments = arguments;
    long total = form.takes(arguments.size()) ? 0 : ConversionCost.IMPOSSIBLE;
    for (int i = 0; i < arguments.size() && total < ConversionCost.IMPOSSIBLE; i++) {
      total += bind(form.parameter(i).pattern(), arguments.get(i).type());
    }
    cost = total + (form.variadic() ? ConversionCost.VARIADIC : 0);
  }

  long cost() {
    return cost;
  }

  /** The position of the first argument that must be constant and is not, or -1. */
  int missingConstant() {
    for (int i = 0; i < arguments.size(); i++) {
      if (form.parameter(i).constant() && !arguments.get(i).constant()) {
        return i;
      }
    }
    return -1;
  }

  Signature signature(String name) {
    List<DataType> types = new ArrayList<>(arguments.size());
    for (Argument argument : arguments) {
      types.add(parameterType(form.parameter(types.size()).pattern(), argument.type()));
    }
    return new Signature(name, types, resultType(form.result()));
  }

  /** Notes what the type says of the pattern's variables, and gives the cost of passing it. */
  private long bind(TypePattern pattern, DataType type) {
    if (pattern instanceof TypePattern.Exact exact) {
      return ConversionCost.of(type, exact.type());
    }
    if (pattern instanceof TypePattern.Variable variable) {
      Optional<DataType> common = Coercions.common(valueOf(variable), type);
      variables.put(variable.name(), common.orElse(type));
      return common.isPresent() ? ConversionCost.within(Family.ANY) : ConversionCost.IMPOSSIBLE;
    }
    if (pattern instanceof TypePattern.Member member) {
      return bindMember(member.family(), type);
    }
    TypePattern.Nested nested = (TypePattern.Nested) pattern;
    if (type != PrimitiveType.VOID && !NestedTypes.sameShape(nested.shape(), type)) {
      return ConversionCost.IMPOSSIBLE;
    }
    long total = 0;
    for (int i = 0; i < nested.parts().size(); i++) {
      total += bind(nested.parts().get(i), part(type, i));
    }
    return total;
  }

  private long bindMember(Family family, DataType type) {
    DataType member = family.memberFor(type);
    firstMembers.putIfAbsent(family, member);
    if (!family.includes(type)) {
      return family.includes(member) ? ConversionCost.of(type, member) : ConversionCost.IMPOSSIBLE;
    }
    return ConversionCost.within(family);
  }

  private DataType parameterType(TypePattern pattern, DataType type) {
    if (pattern instanceof TypePattern.Member member) {
      return member.family().memberFor(type);
    }
    if (pattern instanceof TypePattern.Nested nested) {
      List<DataType> parts = new ArrayList<>();
      for (TypePattern part : nested.parts()) {
        parts.add(parameterType(part, part(type, parts.size())));
      }
      return NestedTypes.withParts(nested.shape(), parts);
    }
    return resultType(pattern);
  }

  private DataType resultType(TypePattern pattern) {
    if (pattern instanceof TypePattern.Exact exact) {
      return exact.type();
    }
    if (pattern instanceof TypePattern.Variable variable) {
      return valueOf(variable);
    }
    if (pattern instanceof TypePattern.Member member) {
      return firstMembers.getOrDefault(member.family(), PrimitiveType.VOID);
    }
    TypePattern.Nested nested = (TypePattern.Nested) pattern;
    return NestedTypes.withParts(
        nested.shape(), nested.parts().stream().map(this::resultType).toList());
  }

  private DataType valueOf(TypePattern.Variable variable) {
    return variables.getOrDefault(variable.name(), PrimitiveType.VOID);
  }

  private static DataType part(DataType type, int position) {
    return type == PrimitiveType.VOID ? type : NestedTypes.parts(type).get(position);
  }
}
