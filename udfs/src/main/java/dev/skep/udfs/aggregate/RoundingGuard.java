package dev.skep.udfs.aggregate;

/**
 * Some of Hive's formulas subtract large numbers that are nearly equal, and can lose every digit.
 * Skep gives their results as long as they differ from the truth only by rounding.
 */
public final class RoundingGuard {
  private static final double TOLERANCE = 1e-6;

  private RoundingGuard() {}

  /** Hive's result, unless a numerically stable formula shows it to be wrong. */
  public static double choose(double hives, double stable) {
    return Math.abs(hives - stable) > TOLERANCE * Math.max(1, Math.abs(stable)) ? stable : hives;
  }
}
