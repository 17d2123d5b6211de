package dev.skep.compiler.analysis;

import dev.skep.compiler.syntax.tree.Query;

/** Analyzes a query of any form. The plan's output is just the columns that it selects. */
final class QueryAnalyzer {
  private QueryAnalyzer() {}

  static Rows analyze(Query query, Surroundings surroundings) {
    if (query instanceof Query.Select select) {
      return new SelectAnalyzer(select, null, surroundings).analyze();
    }
    if (query instanceof Query.Ordered ordered) {
      return ordered.body() instanceof Query.Select select
          ? new SelectAnalyzer(select, ordered, surroundings).analyze()
          : Ordering.apply(ordered, analyze(ordered.body(), surroundings), surroundings);
    }
    if (query instanceof Query.With with) {
      return analyze(with.body(), CommonTables.define(with.tables(), surroundings));
    }
    if (query instanceof Query.SetOperations chain) {
      return new SetOperations(surroundings).analyze(chain);
    }
    return new ValuesAnalyzer((Query.Values) query, surroundings).analyze();
  }
}
