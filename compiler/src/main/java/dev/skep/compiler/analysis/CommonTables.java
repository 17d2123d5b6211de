package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Query;
import dev.skep.compiler.syntax.tree.StatementException;
import dev.skep.compiler.syntax.tree.TableReference;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The tables of one WITH clause. Each may use any of the others, earlier or later. Within its own
 * definition a name keeps the meaning that it has outside the clause.
 */
final class CommonTables {
  private final Map<String, Query.CommonTable> tables = new LinkedHashMap<>();
  private final Set<String> beingAnalyzed = new HashSet<>();
  private final Surroundings outside;

  private CommonTables(Surroundings outside) {
    this.outside = outside;
  }

  /** The surroundings after a WITH clause. */
  static Surroundings define(List<Query.CommonTable> tables, Surroundings outside) {
    CommonTables clause = new CommonTables(outside);
    for (Query.CommonTable table : tables) {
      if (clause.tables.put(table.name().text(), table) != null) {
        throw new StatementException(
            table.name().position(), "The WITH clause defines " + table.name() + " twice");
      }
    }
    return outside.with(clause);
  }

  /** The rows of the table that this name means here, with new columns at each use. */
  Optional<Rows> read(TableReference reference, Surroundings use) {
    String name = reference.table();
    Query.CommonTable table = tables.get(name);
    if (table == null || !beingAnalyzed.add(name)) {
      CommonTables outer = outside.commonTables();
      return outer == null ? Optional.empty() : outer.read(reference, use);
    }
    // The position tells apart tables of one name in different clauses.
    String definition = "WITH table " + name + " at " + table.name().position();
    Surroundings inside = use.expand(reference.position(), definition, outside.with(this));
    Rows rows = QueryAnalyzer.analyze(table.query(), inside).as(name, table.columns());
    beingAnalyzed.remove(name);
    return Optional.of(rows);
  }

  boolean isBeingAnalyzed(String name) {
    return beingAnalyzed.contains(name);
  }

  Set<String> names() {
    return tables.keySet();
  }
}
