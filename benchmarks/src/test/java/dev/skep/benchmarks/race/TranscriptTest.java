package dev.skep.benchmarks.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriptTest {
  private static final String ROWS = "#next statement#\na\t1\nb\t2\n#next statement#\n";

  @Test
  void givesEachStatementItsOwnTimeJobsAndRows() {
    String log =
        """
        Launching Job 1 out of 1
        Time taken: 9.0 seconds
        Time taken: 0.1 seconds, Fetched: 1 row(s)
        Launching Job 1 out of 2
        Launching Job 2 out of 2
        Time taken: 2.5 seconds, Fetched: 2 row(s)
        Time taken: 0.1 seconds, Fetched: 1 row(s)
        \tTime taken to load dynamic partitions: 0.2 seconds
        Time taken: 0.75 seconds
        """;
    assertThat(new Transcript(ROWS, log).outcomes(2))
        .containsExactly(
            new Outcome(2.5, 2, answer("a\t1", "b\t2")), new Outcome(0.75, 0, answer()));
  }

  @Test
  void refusesALogWithoutTimes() {
    assertThatThrownBy(() -> new Transcript(ROWS, "").outcomes(2)).hasMessageContaining("-S");
  }

  @Test
  void answersAgreeUpToTheRoundingOfAQuotient() {
    assertThat(answer("a\t0.333333").agreesWith(answer("a\t0.3333333333"), true)).isTrue();
    assertThat(answer("90071992547409930").agreesWith(answer("90071992547409931"), true)).isFalse();
    assertThat(answer("a", "b").agreesWith(answer("a"), false)).isFalse();
    assertThat(answer("a", "b").agreesWith(answer("b", "a"), true)).isFalse();
    assertThat(answer("a", "b").agreesWith(answer("b", "a"), false)).isTrue();
  }

  private static Answer answer(String... rows) {
    return new Answer(List.of(rows));
  }
}
