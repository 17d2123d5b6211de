package dev.skep.benchmarks.race;

import dev.skep.benchmarks.suite.Trial;
import dev.skep.benchmarks.suite.Workload;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a workload on each engine. They take turns, so that a slow spell falls on all alike. */
public record Race(Workload workload, Path logs) {
  /** Keeps the tables apart from any others that a peer has. */
  private static final String DATABASE = "skep_benchmark";

  private static final String USE = "USE " + DATABASE;

  public List<Entrant> run(List<Engine> engines, int runs)
      throws IOException, InterruptedException {
    List<Entrant> entrants = engines.stream().map(Entrant::new).toList();
    for (int run = 1; run <= runs; run++) {
      for (Entrant entrant : entrants) {
        if (!entrant.failed) {
          takeTurn(entrant, run);
        }
      }
    }
    return entrants;
  }

  private void takeTurn(Entrant entrant, int run) throws IOException, InterruptedException {
    try {
      if (run == 1) {
        declareTables(entrant.engine);
        gatherStatistics(entrant);
      }
      entrant.runs.add(measure(entrant.engine, "run-" + run));
    } catch (SkepException e) {
      entrant.failed = true;
      entrant.notes.add("failed: " + e.getMessage());
    }
  }

  private void declareTables(Engine engine) throws IOException, InterruptedException {
    List<String> renewal =
        List.of("DROP SCHEMA IF EXISTS " + DATABASE + " CASCADE", "CREATE SCHEMA " + DATABASE, USE);
    engine.run(script(renewal) + workload.schema(), logs, "schema");
  }

  private void gatherStatistics(Entrant entrant) throws IOException, InterruptedException {
    if (workload.statistics().isEmpty()) {
      return;
    }
    try {
      entrant.engine.run(script(List.of(USE)) + script(workload.statistics()), logs, "statistics");
    } catch (SkepException e) {
      entrant.notes.add("ran without full statistics: " + e.getMessage());
    }
  }

  /** One script: the preparations, then the timed statements, then the checksums. */
  private List<Outcome> measure(Engine engine, String label)
      throws IOException, InterruptedException {
    List<Trial> trials = workload.trials();
    List<String> preparation = new ArrayList<>(List.of(USE));
    trials.forEach(trial -> preparation.addAll(trial.preparation()));
    List<String> statements =
        Stream.concat(
                trials.stream().map(Trial::statement),
                trials.stream().flatMap(trial -> trial.checksum().stream()))
            .toList();
    List<Outcome> all =
        engine
            .run(script(preparation) + script(Transcript.divided(statements)), logs, label)
            .outcomes(statements.size());

    List<Outcome> outcomes = new ArrayList<>();
    int nextChecksum = trials.size();
    for (int i = 0; i < trials.size(); i++) {
      Outcome timed = all.get(i);
      Outcome answering = trials.get(i).checksum().isPresent() ? all.get(nextChecksum++) : timed;
      outcomes.add(new Outcome(timed.seconds(), timed.jobs(), answering.answer()));
    }
    return outcomes;
  }

  private static String script(List<String> statements) {
    return statements.stream()
        .map(statement -> statement.strip() + ";\n")
        .collect(Collectors.joining());
  }
}
