package dev.skep.udfs.window;

import dev.skep.udfs.aggregate.HiveRewrites;
import dev.skep.udfs.function.AggregateFunction;
import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.function.Implementations;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An aggregate's state, fed with the rows of a partition. */
final class RowAccumulator {
  private final PartitionView partition;
  private final AggregateState state;
  private final Method add;
  private final List<Boolean> acceptsNull;
  private final @Nullable Object[] arguments;

  /** What {@link #add} is invoked with. An aggregate that has varargs has no other parameter. */
  private final @Nullable Object[] parameters;

  RowAccumulator(WindowSite site) {
    AggregateFunction function = Objects.requireNonNull(site.function().aggregate());
    partition = site.partition();
    state = function.states(HiveRewrites.disabledAt(site.call())).get();
    add = function.javaMethod("add").orElseThrow();
    acceptsNull = function.acceptsNull();
    arguments = new Object[acceptsNull.size()];
    parameters = add.isVarArgs() ? new Object[] {arguments} : arguments;
  }

  AggregateState state() {
    return state;
  }

  /** Adds the rows from {@code start} up to {@code end}. */
  void addRows(long start, long end) {
    for (long row = start; row < end; row++) {
      if (load(row)) {
        addLoaded();
      }
    }
  }

  /** The row's arguments as one borrowed value, or null if the aggregate skips the row. */
  @Nullable Object key(long row) {
    if (!load(row)) {
      return null;
    }
    return isKeyBare() ? arguments[0] : Arrays.asList(arguments);
  }

  /** Adds a row by what {@link #key} gave for it. */
  void addKey(Object key) {
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = isKeyBare() ? key : ((List<?>) key).get(i);
    }
    addLoaded();
  }

  private boolean isKeyBare() {
    return arguments.length == 1 && !acceptsNull.get(0);
  }

  private boolean load(long row) {
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = partition.argument(row, i);
      if (arguments[i] == null && !acceptsNull.get(i)) {
        return false;
      }
    }
    return true;
  }

  private void addLoaded() {
    try {
      add.invoke(state, parameters);
    } catch (ReflectiveOperationException e) {
      throw Implementations.unwrap(e);
    }
  }
}
