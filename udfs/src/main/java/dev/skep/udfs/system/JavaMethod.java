package dev.skep.udfs.system;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A public Java method, chosen by its name for arguments of some SQL types. */
record JavaMethod(Method method, List<DataType> argumentTypes) {
  /** The method whose parameters fit best: the very classes, or else those that they extend. */
  static JavaMethod find(Class<?> owner, String name, List<DataType> types) {
    List<Method> methods = List.of(owner.getMethods());
    return methods.stream()
        .filter(
            method -> method.getName().equals(name) && !method.isBridge() && fits(method, types))
        .min(
            Comparator.comparingLong((Method method) -> looseness(method, types))
                .thenComparing(Method::toString))
        .map(method -> new JavaMethod(method, types))
        .orElseThrow(
            () -> {
              List<String> names = methods.stream().map(Method::getName).sorted().toList();
              return new SkepException(
                  "The class "
                      + owner.getName()
                      + " has no public method "
                      + name
                      + " that takes "
                      + types
                      + (names.contains(name) ? "" : Suggestions.hint(name, names)));
            });
  }

  @Nullable Object call(@Nullable Object target, @Nullable Object[] values) {
    @Nullable Object[] arguments = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      arguments[i] = JavaValues.toJava(argumentTypes.get(i), values[i]);
      if (arguments[i] == null && method.getParameterTypes()[i].isPrimitive()) {
        return null;
      }
    }
    try {
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new SkepException(
          "The Java method "
              + method.getDeclaringClass().getName()
              + "."
              + method.getName()
              + " failed: "
              + cause,
          e);
    }
  }

  private static boolean fits(Method method, List<DataType> types) {
    Class<?>[] parameters = method.getParameterTypes();
    return parameters.length == types.size()
        && IntStream.range(0, parameters.length)
            .allMatch(
                i ->
                    types.get(i) == PrimitiveType.VOID
                        || JavaValues.boxed(parameters[i])
                            .isAssignableFrom(
                                JavaValues.boxed(JavaValues.javaClass(types.get(i)))));
  }

  private static long looseness(Method method, List<DataType> types) {
    Class<?>[] parameters = method.getParameterTypes();
    return IntStream.range(0, parameters.length)
        .filter(i -> parameters[i] != JavaValues.javaClass(types.get(i)))
        .count();
  }
}
