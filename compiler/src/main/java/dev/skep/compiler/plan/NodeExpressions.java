package dev.skep.compiler.plan;

import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.Assignment;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.SortKey;
import dev.skep.runtime.expression.WindowCall;
import java.util.ArrayList;
import java.util.List;

/** Lists what one operator evaluates, with its keys and other plain columns among the rest. */
final class NodeExpressions implements PlanVisitor<List<Expression>> {
  @Override
  public List<Expression> visit(Scan scan) {
    return List.of();
  }

  @Override
  public List<Expression> visit(Values values) {
    return flatten(values.rows());
  }

  @Override
  public List<Expression> visit(Shared shared) {
    return List.of();
  }

  @Override
  public List<Expression> visit(Materialized materialized) {
    return List.of();
  }

  @Override
  public List<Expression> visit(Filter filter) {
    return List.of(filter.condition());
  }

  @Override
  public List<Expression> visit(Project project) {
    List<Expression> all = new ArrayList<>(project.assignments().size());
    for (Assignment assignment : project.assignments()) {
      all.add(assignment.value());
    }
    return all;
  }

  @Override
  public List<Expression> visit(Aggregate aggregate) {
    List<Expression> all = new ArrayList<>(aggregate.keys());
    for (AggregateCall call : aggregate.calls()) {
      all.addAll(call.arguments());
      all.add(call.filter());
    }
    return all;
  }

  @Override
  public List<Expression> visit(Expand expand) {
    return flatten(expand.projections());
  }

  @Override
  public List<Expression> visit(Window window) {
    List<Expression> all = keys(window.partitionKeys(), window.order());
    for (WindowCall call : window.calls()) {
      all.addAll(call.arguments());
    }
    return all;
  }

  @Override
  public List<Expression> visit(Generate generate) {
    return generate.arguments();
  }

  @Override
  public List<Expression> visit(Script script) {
    return List.copyOf(script.arguments());
  }

  @Override
  public List<Expression> visit(Sort sort) {
    return keys(List.of(), sort.keys());
  }

  @Override
  public List<Expression> visit(Limit limit) {
    return List.of();
  }

  @Override
  public List<Expression> visit(Distribute distribute) {
    return keys(distribute.keys(), distribute.order());
  }

  @Override
  public List<Expression> visit(Join join) {
    return List.of(join.condition());
  }

  @Override
  public List<Expression> visit(Subquery subquery) {
    return List.of(subquery.value());
  }

  @Override
  public List<Expression> visit(Union union) {
    return flatten(union.sources());
  }

  private static List<Expression> keys(List<Column> plain, List<SortKey> order) {
    List<Expression> all = new ArrayList<>(plain);
    for (SortKey key : order) {
      all.add(key.column());
    }
    return all;
  }

  private static List<Expression> flatten(List<? extends List<? extends Expression>> lists) {
    List<Expression> all = new ArrayList<>();
    for (List<? extends Expression> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
