package dev.skep.benchmarks.race;

import dev.skep.benchmarks.suite.Trial;
import dev.skep.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table of a race. Times and rows are compared with those of the first engine to finish. */
public final class Report {
  private final Workload workload;
  private final List<Entrant> entrants;
  private final List<Entrant> finishers;

  public Report(Workload workload, List<Entrant> entrants) {
    this.workload = workload;
    this.entrants = entrants;
    this.finishers = entrants.stream().filter(entrant -> !entrant.failed).toList();
  }

  /** Whether every engine finished, and all gave the same rows in every run. */
  public boolean isSound() {
    return entrants.stream().allMatch(entrant -> !entrant.failed && differences(entrant).isEmpty());
  }

  public String text() {
    StringBuilder text = new StringBuilder(finishers.isEmpty() ? "" : layOut(columns()));
    for (Entrant entrant : entrants) {
      String name = entrant.engine.name();
      entrant.notes.forEach(note -> text.append(name + " " + note + "\n"));
      if (!entrant.failed && !differences(entrant).isEmpty()) {
        text.append(
            name
                + " DIFFERS from "
                + base().engine.name()
                + " on "
                + String.join(", ", differences(entrant))
                + "\n");
      }
    }
    if (isSound()) {
      text.append(entrants.size() > 1 ? "All rows agree.\n" : "No peer checked the rows.\n");
    }
    return text.toString();
  }

  private Entrant base() {
    return finishers.get(0);
  }

  private IntStream trials() {
    return IntStream.range(0, workload.trials().size());
  }

  private List<String> differences(Entrant entrant) {
    return trials()
        .filter(trial -> !agrees(entrant, trial))
        .mapToObj(trial -> workload.trials().get(trial).name())
        .toList();
  }

  private boolean agrees(Entrant entrant, int trial) {
    Answer expected = base().first(trial).answer();
    boolean ordered = workload.trials().get(trial).ordered();
    return entrant.outcomes(trial).stream()
        .allMatch(outcome -> outcome.answer().agreesWith(expected, ordered));
  }

  private List<List<String>> columns() {
    List<List<String>> columns = new ArrayList<>();
    columns.add(
        column(
            "statement",
            workload.trials().stream().map(Trial::name),
            "total",
            workload.average().name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    for (Entrant entrant : finishers) {
      columns.add(figures(entrant.engine.name(), "%.3f", summarized(entrant)));
      List<Long> jobs = trials().mapToObj(trial -> entrant.first(trial).jobs()).toList();
      columns.add(
          column(
              "jobs",
              jobs.stream().map(String::valueOf),
              String.valueOf(jobs.stream().mapToLong(Long::longValue).sum()),
              ""));
      if (!entrant.equals(base())) {
        columns.add(
            figures(
                "/" + base().engine.name(),
                "%.2fx",
                ratios(summarized(entrant), summarized(base()))));
      }
    }
    return columns;
  }

  /** The seconds of each trial, then their sum, then their average. */
  private List<Double> summarized(Entrant entrant) {
    List<Double> seconds = trials().mapToObj(entrant::seconds).toList();
    double total = seconds.stream().mapToDouble(Double::doubleValue).sum();
    return Stream.concat(seconds.stream(), Stream.of(total, workload.average().of(seconds)))
        .toList();
  }

  private static List<Double> ratios(List<Double> times, List<Double> baseTimes) {
    return IntStream.range(0, times.size()).mapToObj(i -> times.get(i) / baseTimes.get(i)).toList();
  }

  private static List<String> figures(String heading, String format, List<Double> values) {
    return column(heading, values.stream().map(value -> String.format(Locale.ROOT, format, value)));
  }

  private static List<String> column(String heading, Stream<String> cells, String... footer) {
    return Stream.concat(Stream.concat(Stream.of(heading), cells), Stream.of(footer)).toList();
  }

  private static String layOut(List<List<String>> columns) {
    List<StringBuilder> lines = columns.get(0).stream().map(unused -> new StringBuilder()).toList();
    for (List<String> column : columns) {
      int width = 2 + column.stream().mapToInt(String::length).max().orElse(0);
      for (int row = 0; row < column.size(); row++) {
        lines.get(row).append(" ".repeat(width - column.get(row).length())).append(column.get(row));
      }
    }
    return lines.stream()
        .map(line -> line.toString().stripTrailing() + "\n")
        .collect(Collectors.joining());
  }
}
