package dev.skep.it.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.driver.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs seeded random queries in ways that must agree. {@code -Drandom.seed} and {@code
 * -Drandom.queries} try others, or more.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RandomQueryTest {
  private static final long SEED = Long.getLong("random.seed", 1);
  private static final int QUERIES = Integer.getInteger("random.queries", 24);

  private final RandomQueries random = new RandomQueries(SEED);
  private Session session;

  @BeforeAll
  void createTables(@TempDir Path home) throws IOException {
    session = Session.embedded(home).open();
    session.execute(random.tables());
  }

  @AfterAll
  void close() throws IOException {
    session.close();
  }

  @TestFactory
  Stream<DynamicTest> settingsDoNotChangeTheRows() {
    return forEachQuery(
        "query",
        queries -> {
          String query = queries.query(2);
          List<String> expected = rows("set skep.optimizer=false;", query);
          for (String settings :
              List.of(
                  "",
                  "set mapreduce.job.reduces=1; set skep.join.strategy=broadcast;",
                  "set mapreduce.job.reduces=7; set skep.join.strategy=shuffle;")) {
            assertThat(rows(settings, query))
                .as("%s %s", settings, query)
                .containsExactlyInAnyOrderElementsOf(expected);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> everyRowMakesAConditionTrueFalseOrNull() {
    return forEachQuery(
        "condition",
        queries -> {
          String all = "select * from (" + queries.query(1) + ") whole";
          String condition = queries.condition(1, "whole");
          String parts =
              "%1$s where %2$s union all %1$s where not (%2$s) union all %1$s where (%2$s) is null"
                  .formatted(all, condition);
          assertThat(rows("", parts)).as(parts).containsExactlyInAnyOrderElementsOf(rows("", all));
        });
  }

  private Stream<DynamicTest> forEachQuery(String name, Consumer<RandomQueries> check) {
    return IntStream.range(0, QUERIES)
        .mapToObj(
            number -> {
              long seed =
                  new SplittableRandom(SEED + 31L * name.hashCode() + ((long) number << 32))
                      .nextLong();
              return DynamicTest.dynamicTest(
                  name + " " + number, () -> check.accept(new RandomQueries(seed)));
            });
  }

  private List<String> rows(String settings, String query) {
    return session.execute("reset;" + settings + query).lines();
  }
}
