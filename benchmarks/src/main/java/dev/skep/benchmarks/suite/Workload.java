package dev.skep.benchmarks.suite;

import java.util.List;

/**
 * What every engine is given.
 *
 * @param schema the script that declares the tables
 * @param statistics statements that gather statistics, which an engine is free to refuse
 */
public record Workload(
    String schema, List<String> statistics, List<Trial> trials, Average average) {}
