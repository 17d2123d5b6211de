package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/** The count, sums and squared deviations from which every kind of variance follows. */
public abstract class Spread implements AggregateState {
  long count;
  private double sum;
  private double squares;

  /** The sum of squared distances from the mean, by the stable method of Youngs and Cramer. */
  double deviations;

  final void accumulate(double value) {
    count++;
    sum += value;
    squares += value * value;
    if (count > 1) {
      double excess = count * value - sum;
      deviations += excess * excess / ((double) count * (count - 1));
    }
  }

  /** The same as {@link #deviations}, by the textbook's formula, which loses digits. */
  final double deviationsFromSquares() {
    return squares - sum * sum / count;
  }

  @Override
  public void reset() {
    count = 0;
    sum = 0;
    squares = 0;
    deviations = 0;
  }

  @Override
  public void write(ByteSink out) {
    out.writeVarLong(count);
    out.writeDouble(sum);
    out.writeDouble(squares);
    out.writeDouble(deviations);
  }

  @Override
  public void merge(ByteSource in) {
    long otherCount = in.readVarLong();
    double otherSum = in.readDouble();
    squares += in.readDouble();
    double added = in.readDouble();
    if (count > 0 && otherCount > 0) {
      double excess = (double) otherCount / count * sum - otherSum;
      added += (double) count / otherCount / (count + otherCount) * excess * excess;
    }
    deviations += added;
    count += otherCount;
    sum += otherSum;
  }

  /** What the two sums of squares of a regression share. */
  public abstract static class OfOneSide extends Spread {
    @Override
    public @Nullable Double finish() {
      return count == 0 ? null : deviations;
    }
  }

  /** The spread of the second argument. */
  @Builtin(
      name = "regr_sxx",
      usage = "regr_sxx(y, x)",
      help =
          "The sum of the squared distances of x from its mean, over the rows in which neither value is NULL.",
      example = "SELECT regr_sxx(2 * x, x) FROM (SELECT explode(array(1, 2, 3)) x) t",
      result = "2.0")
  @Typing(AsDoubles.class)
  public static final class OfX extends OfOneSide {
    public void add(@Sql("primitive") double y, @Sql("primitive") double x) {
      accumulate(x);
    }
  }

  /** The spread of the first argument. */
  @Builtin(
      name = "regr_syy",
      usage = "regr_syy(y, x)",
      help =
          "The sum of the squared distances of y from its mean, over the rows in which neither value is NULL.",
      example = "SELECT regr_syy(2 * x, x) FROM (SELECT explode(array(1, 2, 3)) x) t",
      result = "8.0")
  @Typing(AsDoubles.class)
  public static final class OfY extends OfOneSide {
    public void add(@Sql("primitive") double y, @Sql("primitive") double x) {
      accumulate(y);
    }
  }
}
