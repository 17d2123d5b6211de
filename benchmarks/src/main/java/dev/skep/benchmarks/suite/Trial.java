package dev.skep.benchmarks.suite;

import java.util.List;
import java.util.Optional;

/**
 * One timed statement.
 *
 * @param preparation untimed statements that go before it in each run
 * @param checksum for a statement that writes, the untimed query whose rows stand for its answer
 * @param ordered whether the statement fixes the order of its rows
 */
public record Trial(
    String name,
    List<String> preparation,
    String statement,
    Optional<String> checksum,
    boolean ordered) {
  static Trial query(String name, String statement, boolean ordered) {
    return new Trial(name, List.of(), statement, Optional.empty(), ordered);
  }
}
