package dev.skep.runtime.spec;

import java.util.List;

/**
 * A small relation that each process of a job reads whole and keeps in memory.
 *
 * @param inputs pipelines that end in a {@link Step.Build}
 * @param expectedRows how many rows the planner expects
 */
public record Broadcast(int id, Kind kind, List<Input> inputs, long expectedRows) {
  /** What is kept. */
  public enum Kind {
    /** Rows by key, for a {@link Step.Probe}. */
    HASH_TABLE,
    /** A Bloom filter of keys, for a {@link Step.KeyFilter}. */
    KEY_FILTER
  }
}
