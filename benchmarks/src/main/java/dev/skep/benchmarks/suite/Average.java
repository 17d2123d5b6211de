package dev.skep.benchmarks.suite;

import java.util.Arrays;
import java.util.List;

/** How many times become one figure. */
public enum Average {
  GEOMETRIC_MEAN,
  MEDIAN;

  public double of(List<Double> values) {
    double[] sorted = values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
    return switch (this) {
      case GEOMETRIC_MEAN -> Math.exp(Arrays.stream(sorted).map(Math::log).sum() / sorted.length);
      case MEDIAN -> (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    };
  }
}
