package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/**
 * The means and the sums of products of deviations of pairs, by Welford's method. Rows in which
 * either value is NULL do not count.
 */
public abstract class Comoments implements AggregateState {
  long count;
  double meanX;
  double meanY;
  double xx;
  double yy;
  double xy;

  final void accumulate(double y, double x) {
    double fromMeanX = x - meanX;
    double fromMeanY = y - meanY;
    count++;
    meanX += fromMeanX / count;
    meanY += fromMeanY / count;
    if (count > 1) {
      xy += fromMeanX * (y - meanY);
      xx += fromMeanX * (x - meanX);
      yy += fromMeanY * (y - meanY);
    }
  }

  public void add(@Sql("primitive") double y, @Sql("primitive") double x) {
    accumulate(y, x);
  }

  @Override
  public void reset() {
    count = 0;
    meanX = 0;
    meanY = 0;
    xx = 0;
    yy = 0;
    xy = 0;
  }

  @Override
  public void write(ByteSink out) {
    out.writeVarLong(count);
    if (count > 0) {
      out.writeDouble(meanX);
      out.writeDouble(meanY);
      out.writeDouble(xx);
      out.writeDouble(yy);
      out.writeDouble(xy);
    }
  }

  @Override
  public void merge(ByteSource in) {
    long added = in.readVarLong();
    if (added == 0) {
      return;
    }
    double otherX = in.readDouble();
    double otherY = in.readDouble();
    long total = count + added;
    double apartX = meanX - otherX;
    double apartY = meanY - otherY;
    xx += in.readDouble() + apartX * apartX * count * added / total;
    yy += in.readDouble() + apartY * apartY * count * added / total;
    xy += in.readDouble() + apartX * apartY * ((double) count * added / total);
    meanX = count == 0 ? otherX : (meanX * count + otherX * added) / total;
    meanY = count == 0 ? otherY : (meanY * count + otherY * added) / total;
    count = total;
  }

  /** A covariance is symmetric but for its rounding, and Hive's takes the values in this order. */
  public abstract static class Covariance extends Comoments {
    @Override
    public void add(@Sql("primitive") double first, @Sql("primitive") double second) {
      accumulate(second, first);
    }
  }

  /** Divides by the count. */
  @Builtin(
      name = "covar_pop",
      usage = "covar_pop(x, y)",
      help = "The covariance of the pairs without a NULL, taken as a whole population.",
      example = "SELECT covar_pop(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "2.0")
  @Typing(AsDoubles.class)
  public static final class PopulationCovariance extends Covariance {
    @Override
    public @Nullable Double finish() {
      return count == 0 ? null : xy / count;
    }
  }

  /** Divides by one less than the count. */
  @Builtin(
      name = "covar_samp",
      usage = "covar_samp(x, y)",
      help =
          "The covariance of the pairs without a NULL, taken as a sample. NULL for fewer than two.",
      example = "SELECT covar_samp(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "4.0")
  @Typing(AsDoubles.class)
  public static final class SampleCovariance extends Covariance {
    @Override
    public @Nullable Double finish() {
      return count < 2 ? null : xy / (count - 1);
    }
  }

  /** Pearson's coefficient. */
  @Builtin(
      name = "corr",
      usage = "corr(y, x)",
      help =
          "Pearson's correlation of the pairs without a NULL, from -1 to 1. NULL if either side never varies.",
      example = "SELECT corr(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "0.9999999999999999")
  @Typing(AsDoubles.class)
  public static final class Correlation extends Comoments {
    @Override
    public @Nullable Double finish() {
      return xx == 0 || yy == 0 ? null : xy / Math.sqrt(yy) / Math.sqrt(xx);
    }
  }

  /** The slope of the fitted line. */
  @Builtin(
      name = "regr_slope",
      usage = "regr_slope(y, x)",
      help =
          "The slope of the least-squares line through the pairs without a NULL. NULL if x never varies.",
      example = "SELECT regr_slope(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "2.0")
  @Typing(AsDoubles.class)
  public static final class Slope extends Comoments {
    @Override
    public @Nullable Double finish() {
      return xx == 0 ? null : xy / xx;
    }
  }

  /** Where the fitted line meets the y axis. */
  @Builtin(
      name = "regr_intercept",
      usage = "regr_intercept(y, x)",
      help =
          "The value at x = 0 of the least-squares line through the pairs without a NULL. NULL if x never varies.",
      example = "SELECT regr_intercept(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "1.0")
  @Typing(AsDoubles.class)
  public static final class Intercept extends Comoments {
    @Override
    public @Nullable Double finish() {
      return xx == 0 ? null : meanY - xy / xx * meanX;
    }
  }

  /** How well the line fits. */
  @Builtin(
      name = "regr_r2",
      usage = "regr_r2(y, x)",
      help =
          "The share of the variance of y that the least-squares line explains. NULL if x never varies.",
      example = "SELECT regr_r2(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "1.0")
  @Typing(AsDoubles.class)
  public static final class Determination extends Comoments {
    @Override
    public @Nullable Double finish() {
      if (xx == 0) {
        return null;
      }
      return yy == 0 ? 1 : xy * xy / xx / yy;
    }
  }

  /** The covariance before its division. */
  @Builtin(
      name = "regr_sxy",
      usage = "regr_sxy(y, x)",
      help =
          "The sum of the products of the distances of x and y from their means, over the pairs without a NULL.",
      example = "SELECT regr_sxy(2 * x + 1, x) FROM (SELECT explode(array(1, 3)) x) t",
      result = "4.0")
  @Typing(AsDoubles.class)
  public static final class ProductSum extends Comoments {
    @Override
    public @Nullable Double finish() {
      return count == 0 ? null : xy;
    }
  }
}
