package dev.skep.benchmarks.race;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A query's rows, as lines with tabs between the fields. */
record Answer(List<String> rows) {
  private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?(E-?[0-9]+)?");

  /** Engines round a quotient to six decimals or more. */
  private static final BigDecimal TOLERANCE = new BigDecimal("0.000001");

  boolean agreesWith(Answer other, boolean ordered) {
    return ordered
        ? pairwise(rows, other.rows, Answer::sameRow)
        : pairwise(
            rows.stream().sorted().toList(),
            other.rows.stream().sorted().toList(),
            Answer::sameRow);
  }

  private static boolean sameRow(String left, String right) {
    return pairwise(
        List.of(left.split("\t", -1)), List.of(right.split("\t", -1)), Answer::sameField);
  }

  private static boolean sameField(String left, String right) {
    return left.equals(right)
        || (NUMBER.matcher(left).matches()
            && NUMBER.matcher(right).matches()
            && new BigDecimal(left).subtract(new BigDecimal(right)).abs().compareTo(TOLERANCE) < 0);
  }

  private static boolean pairwise(
      List<String> left, List<String> right, BiPredicate<String, String> same) {
    return left.size() == right.size()
        && IntStream.range(0, left.size()).allMatch(i -> same.test(left.get(i), right.get(i)));
  }
}
