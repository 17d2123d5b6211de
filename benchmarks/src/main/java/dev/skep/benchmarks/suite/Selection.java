package dev.skep.benchmarks.suite;

import dev.skep.udfs.SkepException;
import java.util.List;

/** The statements that were asked for by name. No names stands for all. */
public record Selection(List<String> names) {
  List<Trial> of(List<Trial> trials) {
    List<String> known = trials.stream().map(Trial::name).toList();
    for (String name : names) {
      if (!known.contains(name)) {
        throw new SkepException(
            "No statement is named '" + name + "'; there are " + String.join(", ", known));
      }
    }
    return trials.stream()
        .filter(trial -> names.isEmpty() || names.contains(trial.name()))
        .toList();
  }
}
