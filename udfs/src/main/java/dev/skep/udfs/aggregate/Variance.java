package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import org.jspecify.annotations.Nullable;

/** The variance and the standard deviation, of a population and of a sample. */
public abstract class Variance extends Spread {
  private final CallSite site;

  Variance(CallSite site) {
    this.site = site;
  }

  public final void add(@Sql("primitive") double value) {
    accumulate(value);
  }

  /** The mean squared deviation over that many degrees of freedom, or null if there are none. */
  final @Nullable Double variance(long freedom) {
    if (freedom <= 0) {
      return null;
    }
    double stable = deviations / freedom;
    return HiveRewrites.applyAt(site)
        ? RoundingGuard.choose(Math.max(0, deviationsFromSquares()) / freedom, stable)
        : stable;
  }

  final @Nullable Double deviation(long freedom) {
    Double variance = variance(freedom);
    return variance == null ? null : Math.sqrt(variance);
  }

  /** Divides by the count. */
  @Builtin(
      name = {"variance", "var_pop"},
      usage = "variance(number)",
      help = "The variance of the values that are not NULL, taken as a whole population.",
      example = "SELECT variance(x) FROM (SELECT explode(array(1, 5)) x) t",
      result = "4.0")
  @Typing(AsDoubles.class)
  public static final class OfPopulation extends Variance {
    public OfPopulation(CallSite site) {
      super(site);
    }

    @Override
    public @Nullable Double finish() {
      return variance(count);
    }
  }

  /** Divides by one less than the count. */
  @Builtin(
      name = "var_samp",
      usage = "var_samp(number)",
      help =
          "The variance of the values that are not NULL, taken as a sample. NULL for fewer than two.",
      example = "SELECT var_samp(x) FROM (SELECT explode(array(1, 3, 5)) x) t",
      result = "4.0")
  @Typing(AsDoubles.class)
  public static final class OfSample extends Variance {
    public OfSample(CallSite site) {
      super(site);
    }

    @Override
    public @Nullable Double finish() {
      return variance(count - 1);
    }
  }

  /** The root of the population variance. */
  @Builtin(
      name = {"stddev_pop", "stddev", "std"},
      usage = "stddev_pop(number)",
      help = "The standard deviation of the values that are not NULL, taken as a whole population.",
      example = "SELECT stddev_pop(x) FROM (SELECT explode(array(1, 5)) x) t",
      result = "2.0")
  @Typing(AsDoubles.class)
  public static final class PopulationDeviation extends Variance {
    public PopulationDeviation(CallSite site) {
      super(site);
    }

    @Override
    public @Nullable Double finish() {
      return deviation(count);
    }
  }

  /** The root of the sample variance. */
  @Builtin(
      name = "stddev_samp",
      usage = "stddev_samp(number)",
      help =
          "The standard deviation of the values that are not NULL, taken as a sample. NULL for fewer than two.",
      example = "SELECT stddev_samp(x) FROM (SELECT explode(array(1, 3, 5)) x) t",
      result = "2.0")
  @Typing(AsDoubles.class)
  public static final class SampleDeviation extends Variance {
    public SampleDeviation(CallSite site) {
      super(site);
    }

    @Override
    public @Nullable Double finish() {
      return deviation(count - 1);
    }
  }
}
