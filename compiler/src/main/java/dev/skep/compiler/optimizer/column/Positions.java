package dev.skep.compiler.optimizer.column;

import dev.skep.runtime.expression.Column;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A choice among an operator's columns, to apply to the lists that run parallel to them. */
final class Positions {
  private final BitSet chosen = new BitSet();

  private Positions(List<Column> columns, Predicate<Column> test) {
    for (int i = 0; i < columns.size(); i++) {
      chosen.set(i, test.test(columns.get(i)));
    }
  }

  static Positions needed(List<Column> columns, Set<Column> needed) {
    return new Positions(columns, needed::contains);
  }

  static Positions firstOfEach(List<Column> columns) {
    return new Positions(columns, new HashSet<Column>()::add);
  }

  <T> List<T> of(List<T> items) {
    List<T> kept = new ArrayList<>();
    for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
      kept.add(items.get(i));
    }
    return kept;
  }

  <T> List<List<T>> ofEach(List<List<T>> rows) {
    List<List<T>> kept = new ArrayList<>(rows);
    kept.replaceAll(this::of);
    return kept;
  }
}
