package dev.skep.benchmarks.race;

import dev.skep.benchmarks.suite.Average;
import java.util.ArrayList;
import java.util.List;

/** One engine's results. Each run has an outcome for each of the workload's trials. */
public final class Entrant {
  final Engine engine;
  final List<List<Outcome>> runs = new ArrayList<>();
  final List<String> notes = new ArrayList<>();
  boolean failed;

  Entrant(Engine engine) {
    this.engine = engine;
  }

  List<Outcome> outcomes(int trial) {
    return runs.stream().map(run -> run.get(trial)).toList();
  }

  double seconds(int trial) {
    return Average.MEDIAN.of(outcomes(trial).stream().map(Outcome::seconds).toList());
  }

  Outcome first(int trial) {
    return runs.get(0).get(trial);
  }
}
