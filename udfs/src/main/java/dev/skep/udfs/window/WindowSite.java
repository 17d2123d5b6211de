package dev.skep.udfs.window;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Implementations;
import dev.skep.udfs.function.WindowFunction;

/**
 * One place where a window function is called, in one task.
 *
 * @param memoryBytes how much heap the evaluator may use for what grows with the partition
 */
public record WindowSite(
    WindowFunction function,
    CallSite call,
    PartitionView partition,
    FrameCursor frame,
    boolean distinct,
    boolean ignoreNulls,
    long memoryBytes) {
  /** A new instance of the class that the function names. */
  public WindowEvaluator evaluator() {
    try {
      return Class.forName(function.evaluatorClass())
          .asSubclass(WindowEvaluator.class)
          .getConstructor(WindowSite.class)
          .newInstance(this);
    } catch (ReflectiveOperationException e) {
      throw Implementations.unwrap(e);
    }
  }
}
