package dev.skep.benchmarks.suite;

import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the queries from the generator's jar, and respells what is Trino's own dialect. */
final class TpchQueries {
  private static final int COUNT = 22;
  private static final int WITH_SCALED_THRESHOLD = 11;
  private static final int WITH_COLUMN_LIST = 13;
  private static final int WITH_VIEW = 15;
  private static final BigDecimal THRESHOLD_AT_SCALE_ONE = new BigDecimal("0.0001");

  private TpchQueries() {}

  static List<Trial> read(double scale) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (int number = 1; number <= COUNT; number++) {
      // Query 11 sorts by one column, in which rows tie.
      trials.add(
          Trial.query(
              "q" + number,
              inHiveQl(number, source(number), scale),
              number != WITH_SCALED_THRESHOLD));
    }
    return trials;
  }

  private static String source(int number) throws IOException {
    try (InputStream in = TpchTable.class.getResourceAsStream("queries/q" + number + ".sql")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("--"))
          .collect(Collectors.joining("\n"));
    }
  }

  private static String inHiveQl(int number, String source, double scale) {
    String query =
        switch (number) {
          case WITH_SCALED_THRESHOLD ->
              source.replace(THRESHOLD_AT_SCALE_ONE.toPlainString(), threshold(scale));
          case WITH_COLUMN_LIST -> withAliasForColumnList(source);
          case WITH_VIEW ->
              source
                  .replace("CREATE OR REPLACE VIEW", "WITH")
                  .replaceFirst("\\bAS\\b", "AS (")
                  .replaceFirst(";", ")");
          default -> source;
        };
    return query
        .replaceAll("\\bdecimal '(.*?)'", "$1")
        .replaceAll("\\bdate\\((.*?)\\)", "DATE $1")
        .replace(";", "");
  }

  /** TPC-H divides the threshold by the scale. Below scale 1 that would leave hardly a row. */
  private static String threshold(double scale) {
    return THRESHOLD_AT_SCALE_ONE
        .divide(BigDecimal.valueOf(Math.max(1, scale)), new MathContext(3))
        .toPlainString();
  }

  /** Names a derived table's count where it is computed, instead of after the table's alias. */
  private static String withAliasForColumnList(String source) {
    Matcher list = Pattern.compile("\\(\\w+, (\\w+)\\)").matcher(source);
    if (!list.find()) {
      throw new IllegalStateException("The generator's query has no column list");
    }
    String alias = list.group(1);
    return list.replaceFirst("").replaceFirst("count\\(\\w+\\)", "$0 AS " + alias);
  }
}
