package dev.skep.compiler.optimizer.aggregate;

import dev.skep.compiler.optimizer.rule.RuleContext;
import dev.skep.compiler.plan.Aggregate;
import dev.skep.compiler.plan.Expand;
import dev.skep.compiler.plan.Plan;
import dev.skep.compiler.plan.Project;
import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Case;
import dev.skep.runtime.expression.Coalesce;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Comparison.Operator;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Builds the two aggregates that replace one with DISTINCT calls. */
final class TwoLevels {
  /** The DISTINCT calls that agree in their varying arguments and their filter share a copy. */
  private record DistinctSet(Set<Expression> arguments, Expression filter) {
    static DistinctSet of(AggregateCall call) {
      Set<Expression> varying = new LinkedHashSet<>(call.arguments());
      varying.removeIf(Literal.class::isInstance);
      return new DistinctSet(varying, call.filter());
    }
  }

  private final List<Column> keys;
  private final RuleContext context;
  private final Map<DistinctSet, List<AggregateCall>> distinctCalls = new LinkedHashMap<>();
  private final List<AggregateCall> plainCalls = new ArrayList<>();
  private final Column tag;

  /** For each copy of a row, the columns that are not NULL in it. */
  private final List<Map<Column, Expression>> copies = new ArrayList<>();

  private final Set<Column> firstKeys = new LinkedHashSet<>();
  private final List<AggregateCall> firstCalls = new ArrayList<>();
  private final List<AggregateCall> secondCalls = new ArrayList<>();
  private final List<Assignment> results = new ArrayList<>();

  TwoLevels(List<Column> keys, List<AggregateCall> calls, RuleContext context) {
    this.keys = keys;
    this.context = context;
    this.tag = context.columns().column("copy", PrimitiveType.INT);
    for (AggregateCall call : calls) {
      if (call.distinct()) {
        distinctCalls.computeIfAbsent(DistinctSet.of(call), set -> new ArrayList<>()).add(call);
      } else {
        plainCalls.add(call);
      }
    }
  }

  Plan over(Plan input) {
    firstKeys.addAll(keys);
    distinctCalls.forEach(this::addDistinctCopy);
    if (!plainCalls.isEmpty()) {
      addPlainCopy();
    }
    Plan first = Aggregate.of(copied(input), firstKeys, firstCalls);
    return Project.adding(Aggregate.of(first, keys, secondCalls), results);
  }

  private void addDistinctCopy(DistinctSet set, List<AggregateCall> calls) {
    Map<Column, Expression> copy = new LinkedHashMap<>();
    Map<Expression, Column> grouped = new HashMap<>();
    for (Expression argument : set.arguments()) {
      grouped.put(argument, carry(Case.nullUnless(set.filter(), argument), copy));
    }
    // With no varying argument the tag keeps the first level from giving a row for no input.
    boolean everyRowCounts =
        distinctCalls.size() == 1
            && plainCalls.isEmpty()
            && set.filter().equals(Literal.TRUE)
            && !copy.isEmpty();
    Expression isOwnRow = everyRowCounts ? Literal.TRUE : addTag(set.filter(), copy);
    firstKeys.addAll(copy.keySet());
    copies.add(copy);
    for (AggregateCall call : calls) {
      List<Expression> arguments = new ArrayList<>(call.arguments());
      arguments.replaceAll(argument -> Objects.requireNonNullElse(grouped.get(argument), argument));
      secondCalls.add(
          new AggregateCall(call.result(), call.function(), arguments, false, isOwnRow));
    }
  }

  /** Plain calls finish in the first level, in one group of their own, and are then handed on. */
  private void addPlainCopy() {
    Map<Column, Expression> copy = new LinkedHashMap<>();
    Expression isOwnRow = addTag(Literal.TRUE, copy);
    copies.add(copy);
    for (AggregateCall call : plainCalls) {
      List<Expression> arguments = new ArrayList<>(call.arguments());
      arguments.replaceAll(
          argument ->
              argument instanceof Literal
                  ? argument
                  : carry(Case.nullUnless(call.filter(), argument), copy));
      Expression counts =
          call.filter().equals(Literal.TRUE) ? isOwnRow : carry(call.filter(), copy);
      Column finished = context.columns().like(call.result());
      firstCalls.add(new AggregateCall(finished, call.function(), arguments, false, counts));
      AggregateCall only = context.aggregate("$single_value", finished, finished.name());
      secondCalls.add(
          new AggregateCall(only.result(), only.function(), only.arguments(), false, isOwnRow));
      Literal ofNoRows = context.resultOfNoRows(call);
      boolean mayLackRows = keys.isEmpty() && ofNoRows.value() != null;
      results.add(
          new Assignment(
              call.result(),
              mayLackRows ? new Coalesce(List.of(only.result(), ofNoRows)) : only.result()));
    }
  }

  /** Tags the next copy's rows that pass the filter, and returns the test for that tag. */
  private Expression addTag(Expression filter, Map<Column, Expression> copy) {
    Literal number = new Literal(PrimitiveType.INT, copies.size());
    copy.put(tag, Case.nullUnless(filter, number));
    return new Comparison(Operator.EQUAL, tag, number);
  }

  private Column carry(Expression value, Map<Column, Expression> copy) {
    String name = value instanceof Column plain ? plain.name() : "argument";
    Column column = context.columns().column(name, value.type());
    copy.put(column, value);
    return column;
  }

  private Plan copied(Plan input) {
    Set<Column> carried = new LinkedHashSet<>();
    copies.forEach(copy -> carried.addAll(copy.keySet()));
    List<List<Expression>> projections = new ArrayList<>();
    for (Map<Column, Expression> copy : copies) {
      projections.add(
          carried.stream()
              .map(column -> copy.getOrDefault(column, Literal.nullOf(column.type())))
              .toList());
    }
    if (copies.size() == 1) {
      List<Assignment> assignments = new ArrayList<>();
      copies.get(0).forEach((column, value) -> assignments.add(new Assignment(column, value)));
      return Project.adding(input, assignments);
    }
    return new Expand(input, List.copyOf(carried), projections).passing(keys);
  }
}
