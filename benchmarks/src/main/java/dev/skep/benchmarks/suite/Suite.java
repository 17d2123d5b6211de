package dev.skep.benchmarks.suite;

import java.io.IOException;

/** A set of statements, and the data for them. */
public interface Suite {
  /** Generates whatever data the selected statements still lack. */
  Workload prepare(Selection selection) throws IOException;
}
