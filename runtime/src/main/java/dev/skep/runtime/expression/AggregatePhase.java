package dev.skep.runtime.expression;

/** Which part of a grouping's work is meant. */
public enum AggregatePhase {
  /** From rows to results. */
  COMPLETE,
  /**
   * From rows to written states: each call's result is a BINARY column. A group may come out more
   * than once, and no input gives no output.
   */
  PARTIAL,
  /**
   * From written states to results. Each call's first argument is the state's column; the rest
   * stand for the function's own arguments, as literals, with NULL for those that vary.
   */
  FINAL
}
