package dev.skep.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.driver.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plans of statements at the stated limits, where a careless rule would multiply their size. */
class LargePlanTest {
  private static final int LIMIT = 64;

  @TempDir Path home;

  @Test
  void aChainOfTablesIsJoinedWithoutProducts() throws IOException {
    // Neighbours in the list share no key, so the order as written would be all products.
    String tables = joined(0, ", ", i -> "t t" + i * 5 % LIMIT);
    String keys = joined(1, " and ", i -> "t%d.a = t%d.b".formatted(i - 1, i));
    List<String> plan = plan("select count(*) from " + tables + " where " + keys);
    assertThat(plan).filteredOn(line -> line.contains("Inner join on")).hasSize(LIMIT - 1);
  }

  @Test
  void nestedNotInScansEachLevelOnlyAFewTimes() throws IOException {
    String query =
        joined(1, "", i -> "select a from t where b not in (")
            + "select a from t"
            + ")".repeat(LIMIT - 1);
    assertThat(plan(query))
        .filteredOn(line -> line.contains("Scan"))
        .hasSizeBetween(LIMIT, 8 * LIMIT);
  }

  @Test
  void correlationFromEveryDepthScansEachLevelOnlyAFewTimes() throws IOException {
    String query =
        "select a from t t0"
            + joined(1, "", i -> " where b < t0.a and exists (select 1 from t")
            + ")".repeat(LIMIT - 1);
    assertThat(plan(query))
        .filteredOn(line -> line.contains("Scan"))
        .hasSizeBetween(LIMIT, 8 * LIMIT);
  }

  private static String joined(int first, String separator, IntFunction<String> part) {
    return IntStream.range(first, LIMIT).mapToObj(part).collect(Collectors.joining(separator));
  }

  private List<String> plan(String query) throws IOException {
    try (Session session = Session.embedded(home).open()) {
      return session.execute("create table t (a int, b int); explain logical " + query).lines();
    }
  }
}
