package dev.skep.compiler.analysis;

import dev.skep.compiler.analysis.scope.Field;
import dev.skep.compiler.analysis.scope.Scope;
import dev.skep.compiler.plan.Script;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.spec.ScriptSpec;
import dev.skep.udfs.type.PrimitiveType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Plans TRANSFORM, MAP and REDUCE, which pipe the selected columns through a program. */
final class TransformAnalyzer {
  /** With no AS clause, a line is split at its first tab only. */
  private static final List<ColumnDefinition> KEY_AND_VALUE =
      List.of(
          new ColumnDefinition("key", PrimitiveType.STRING, null),
          new ColumnDefinition("value", PrimitiveType.STRING, null));

  private TransformAnalyzer() {}

  static Rows analyze(Query.Transform transform, Rows arguments, Context context) {
    boolean named = !transform.columns().isEmpty();
    Map<String, Field> fields = new LinkedHashMap<>();
    for (ColumnDefinition column : named ? transform.columns() : KEY_AND_VALUE) {
      String name = column.name();
      if (fields.put(name, new Field(null, name, context.columns().column(name, column.type())))
          != null) {
        throw new StatementException(
            transform.position(), "The column " + name + " is named twice");
      }
    }
    ScriptSpec script =
        new ScriptSpec(
            transform.command(),
            Objects.requireNonNullElse(transform.inputFormat(), ScriptSpec.DEFAULT_INPUT),
            Objects.requireNonNullElse(transform.outputFormat(), ScriptSpec.DEFAULT_OUTPUT),
            !named && transform.outputFormat() == null);
    Scope scope = new Scope(List.copyOf(fields.values()));
    return new Rows(
        new Script(arguments.plan(), script, arguments.columns(), scope.columns()), scope);
  }
}
