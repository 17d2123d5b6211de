package dev.skep.udfs.system;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Constant;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a Java method of a value, at one call site. */
public final class ValueCall {
  /** The result has the method's type. */
  public static final class MethodResult implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      Class<?> result = find(inferred, arguments).method().getReturnType();
      return inferred.returning(
          JavaValues.sqlType(result)
              .orElseThrow(
                  () ->
                      new SkepException(
                          "The method that reflect2 names gives a "
                              + result.getSimpleName()
                              + ", which has no SQL type")));
    }
  }

  private final DataType type;
  private final JavaMethod method;

  public ValueCall(CallSite site) {
    type = site.signature().parameterTypes().get(0);
    method = find(site.signature(), site.arguments());
  }

  @Builtin(
      name = "reflect2",
      usage = "reflect2(value, method, argument, ...)",
      help =
          "The result of a public method of the value's Java class, such as String or Integer, in the method's own type.",
      example = "reflect2('skep', 'indexOf', 'e')",
      result = "2")
  @Typing(MethodResult.class)
  public static @Nullable Object reflect(
      ValueCall call,
      @Sql("primitive") Object value,
      @Constant Text methodName,
      @Sql("primitive") @Nullable Object... arguments) {
    return JavaValues.toSql(call.method.call(JavaValues.toJava(call.type, value), arguments));
  }

  private static JavaMethod find(Signature signature, List<Argument> arguments) {
    List<DataType> types = signature.parameterTypes();
    return JavaMethod.find(
        JavaValues.boxed(JavaValues.javaClass(types.get(0))),
        String.valueOf(arguments.get(1).value()),
        types.subList(2, types.size()));
  }
}
