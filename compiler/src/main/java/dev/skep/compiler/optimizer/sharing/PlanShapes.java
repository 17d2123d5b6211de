package dev.skep.compiler.optimizer.sharing;

import dev.skep.compiler.optimizer.facts.Repeatability;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Scan;
import dev.skep.compiler.plan.Script;
import dev.skep.compiler.plan.Values;
import dev.skep.runtime.expression.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Numbers plans so that two get the same number only if they give the same rows, column for column,
 * whatever ids their columns have.
 */
final class PlanShapes {
  /** An operator without its inputs, with columns numbered in the order of their appearance. */
  private record Shape(Plan operator, int number) {}

  private final IdentityHashMap<Plan, Integer> numbers = new IdentityHashMap<>();

  /**
   * Hashing an operator would hash its table and partitions, so a short outline narrows the search.
   */
  private final Map<String, List<Shape>> shapesByOutline = new HashMap<>();

  private int shapeCount;

  int of(Plan plan) {
    Integer known = numbers.get(plan);
    if (known == null) {
      known = Repeatability.isDeterministic(plan) ? find(plan) : shapeCount++;
      numbers.put(plan, known);
    }
    return known;
  }

  private int find(Plan plan) {
    List<Shape> similar = shapesByOutline.computeIfAbsent(outline(plan), key -> new ArrayList<>());
    Plan operator = anonymous(plan);
    for (Shape shape : similar) {
      if (shape.operator().equals(operator)) {
        return shape.number();
      }
    }
    similar.add(new Shape(operator, shapeCount));
    return shapeCount++;
  }

  /**
   * Holds what the equality of operators leaves out: their inputs, and columns' names and types.
   */
  private String outline(Plan plan) {
    StringBuilder text = new StringBuilder(plan.getClass().getName());
    for (Plan child : plan.children()) {
      text.append(' ').append(of(child));
    }
    if (plan instanceof Scan scan) {
      text.append(' ').append(scan.table().name());
      scan.output().forEach(column -> text.append('\0').append(column.name()));
    } else if (plan instanceof Script || plan instanceof Values) {
      plan.output().forEach(column -> text.append('\0').append(column.type()));
    }
    return text.toString();
  }

  private static Plan anonymous(Plan plan) {
    Map<Column, Column> numbered = new HashMap<>();
    UnaryOperator<Column> names =
        column ->
            numbered.computeIfAbsent(column, key -> new Column(numbered.size(), "", key.type()));
    List<Plan> blanks = new ArrayList<>();
    for (Plan child : plan.children()) {
      for (Column column : child.output()) {
        numbered.put(column, new Column(numbered.size(), "", column.type()));
      }
      blanks.add(Values.oneRow());
    }
    return plan.withChildren(blanks).mapColumns(names);
  }
}
