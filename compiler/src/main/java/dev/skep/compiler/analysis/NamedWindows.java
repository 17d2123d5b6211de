package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Name;
import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.compiler.syntax.tree.WindowSpec;
import dev.skep.udfs.Suggestions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The definitions of a WINDOW clause. */
final class NamedWindows {
  private final Map<String, WindowSpec> windows = new HashMap<>();

  NamedWindows(List<Query.NamedWindow> definitions) {
    for (Query.NamedWindow definition : definitions) {
      if (windows.put(definition.name().text(), definition.window()) != null) {
        throw new StatementException(
            definition.name().position(), "The window " + definition.name() + " is defined twice");
      }
    }
  }

  /** The window with each part that it leaves out taken from the one that it names, and so on. */
  WindowSpec complete(WindowSpec written) {
    Set<String> visited = new HashSet<>();
    WindowSpec spec = written;
    for (Name name = spec.base(); name != null; name = spec.base()) {
      WindowSpec base = windows.get(name.text());
      if (base == null) {
        throw new StatementException(
            name.position(),
            "Unknown window " + name + Suggestions.hint(name.text(), windows.keySet()));
      }
      if (!visited.add(name.text())) {
        throw new StatementException(
            name.position(), "The window " + name + " is defined in terms of itself");
      }
      spec =
          new WindowSpec(
              spec.position(),
              base.base(),
              spec.partitionBy().isEmpty() ? base.partitionBy() : spec.partitionBy(),
              spec.orderBy().isEmpty() ? base.orderBy() : spec.orderBy(),
              spec.frame() == null ? base.frame() : spec.frame());
    }
    return spec;
  }
}
