package dev.skep.compiler.optimizer.subquery;

import dev.skep.compiler.plan.Plan;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The columns of an enclosing query, as a subquery might read them. */
record Correlation(Set<Column> columns) {
  boolean isIn(Expression expression) {
    return expression.anyNode(node -> node instanceof Column column && columns.contains(column));
  }

  /** Whether this operator itself reads any. */
  boolean isAt(Plan node) {
    return !Collections.disjoint(columns, node.reads());
  }

  boolean isWithin(Plan tree) {
    return tree.anyNode(this::isAt);
  }

  /** Those that the tree reads. */
  List<Column> readBy(Plan tree) {
    Set<Column> read = new LinkedHashSet<>();
    tree.forEachNode(node -> read.addAll(node.reads()));
    read.retainAll(columns);
    return List.copyOf(read);
  }
}
