package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.runtime.catalog.ColumnDefinition;
import java.util.List;

/**
 * An expression that a session has named, which is put in the place of each call.
 *
 * @param parameters the names that the body may read, with the types that arguments are cast to
 */
public record Macro(String name, List<ColumnDefinition> parameters, Expr body) {
  public Macro {
    parameters = List.copyOf(parameters);
  }
}
