package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;

/** Counts the rows that reach it. The caller leaves out those with a NULL argument. */
public abstract class Counter implements AggregateState {
  long count;

  @Override
  public void reset() {
    count = 0;
  }

  @Override
  public void write(ByteSink out) {
    out.writeVarLong(count);
  }

  @Override
  public void merge(ByteSource in) {
    count += in.readVarLong();
  }

  @Override
  public Long finish() {
    return count;
  }

  /** {@code count(*)}. */
  @Builtin(
      name = "count",
      usage = "count(*), count([DISTINCT] value, ...)",
      help = "The number of rows, or of those in which no argument is NULL.",
      example = "SELECT count(*), count(x) FROM (SELECT explode(array(5, NULL, 7)) x) t",
      result = "3\t2")
  public static final class OfRows extends Counter {
    public void add() {
      count++;
    }
  }

  /** Takes one argument, with no array around it. */
  @Overload("count")
  public static final class OfValues extends Counter {
    public void add(Object value) {
      count++;
    }

    public void addUnscaled(long value) {
      count++;
    }
  }

  /** Takes several arguments. */
  @Overload("count")
  public static final class OfTuples extends Counter {
    public void add(Object... values) {
      count++;
    }
  }

  /** The size of a regression's sample. */
  @Builtin(
      name = "regr_count",
      usage = "regr_count(y, x)",
      help = "The number of rows in which neither value is NULL.",
      example = "SELECT regr_count(x, 1) FROM (SELECT explode(array(5, NULL, 7)) x) t",
      result = "2")
  @Typing(AsDoubles.class)
  public static final class OfPairs extends Counter {
    public void add(@Sql("primitive") double y, @Sql("primitive") double x) {
      count++;
    }
  }
}
