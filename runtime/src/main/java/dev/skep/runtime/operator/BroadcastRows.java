package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;

/** Takes the rows that one piece of a broadcast's input yields. */
public interface BroadcastRows {
  /**
   * Adds a row.
   *
   * @param key the key itself if it fits a long, and otherwise its hash
   * @param row the key's bytes if it does not fit, then the row's columns
   */
  void add(long key, ByteSink row);
}
