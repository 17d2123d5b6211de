package dev.skep.compiler.plan;

import dev.skep.runtime.expression.AggregateCall;
import dev.skep.runtime.expression.AggregatePhase;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.IsNull;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.Not;
import dev.skep.udfs.type.PrimitiveType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The calls of a complete aggregate in two phases, so that work can be done between them.
 *
 * @param partialCalls from rows to states
 * @param finalCalls from those states to the aggregate's own results
 */
public record AggregateSplit(List<AggregateCall> partialCalls, List<AggregateCall> finalCalls) {
  public static AggregateSplit of(Aggregate complete, ColumnAllocator columns) {
    List<AggregateCall> partialCalls = new ArrayList<>();
    List<AggregateCall> finalCalls = new ArrayList<>();
    for (AggregateCall call : complete.calls()) {
      Column state = columns.column(call.result().name() + "_state", PrimitiveType.BINARY);
      partialCalls.add(
          new AggregateCall(state, call.function(), call.arguments(), false, call.filter()));
      List<Expression> arguments = new ArrayList<>(List.of(state));
      for (Expression argument : call.arguments()) {
        arguments.add(argument instanceof Literal ? argument : Literal.nullOf(argument.type()));
      }
      finalCalls.add(
          new AggregateCall(call.result(), call.function(), arguments, false, Literal.TRUE));
    }
    return new AggregateSplit(List.copyOf(partialCalls), List.copyOf(finalCalls));
  }

  public Aggregate partial(Plan input, Collection<Column> keys) {
    return new Aggregate(input, List.copyOf(keys), partialCalls, AggregatePhase.PARTIAL);
  }

  public Aggregate merge(Plan states, List<Column> keys) {
    return new Aggregate(states, keys, finalCalls, AggregatePhase.FINAL);
  }

  /** The split for states that an outer join may have made NULL. */
  public AggregateSplit skippingNullStates() {
    List<AggregateCall> guarded = new ArrayList<>();
    for (AggregateCall call : finalCalls) {
      Expression hasState = new Not(new IsNull(call.arguments().get(0)));
      guarded.add(
          new AggregateCall(call.result(), call.function(), call.arguments(), false, hasState));
    }
    return new AggregateSplit(partialCalls, List.copyOf(guarded));
  }
}
