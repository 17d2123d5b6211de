package dev.skep.benchmarks.race;

import dev.skep.udfs.SkepException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a process printed on standard output and standard error. */
record Transcript(String rows, String log) {
  private static final String DIVIDER = "#next statement#";
  private static final Pattern TIME_TAKEN = Pattern.compile("(?m)^Time taken: ([0-9.]+) seconds");

  /** Engines print milliseconds, and a time of zero would have no ratio. */
  private static final double SHORTEST_SECONDS = 0.001;

  /** Puts a query before each statement, whose one row shows where the statement's rows begin. */
  static List<String> divided(List<String> statements) {
    return statements.stream()
        .flatMap(statement -> Stream.of("SELECT '" + DIVIDER + "'", statement))
        .toList();
  }

  /** The outcomes of the {@link #divided} statements that ended the script. */
  List<Outcome> outcomes(int count) {
    String[] answers = rows.split(DIVIDER + "\n", -1);
    List<MatchResult> times = TIME_TAKEN.matcher(log).results().toList();
    if (answers.length != count + 1 || times.size() < 2 * count) {
      throw new SkepException(
          "did not print rows and 'Time taken:' for each statement; leave out -S");
    }
    // Counted from the end, since engines differ in whether they time a SET.
    int first = times.size() - 2 * count;
    List<Outcome> outcomes = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      MatchResult divider = times.get(first + 2 * i);
      MatchResult time = times.get(first + 2 * i + 1);
      outcomes.add(
          new Outcome(
              Math.max(SHORTEST_SECONDS, Double.parseDouble(time.group(1))),
              log.substring(divider.end(), time.start())
                  .lines()
                  .filter(line -> line.contains("Launching Job"))
                  .count(),
              new Answer(answers[i + 1].lines().toList())));
    }
    return outcomes;
  }
}
