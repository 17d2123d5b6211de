package dev.skep.compiler.estimate;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table, taken as short runs of neighbours from places spread over its files. The
 * same files give the same rows, whichever columns are asked for.
 *
 * @param columns the boxed values of each of the scan's columns, in the order of the files
 * @param runs for each row, the number of its run
 * @param totalRows about how many rows the files hold
 */
public record Sample(List<List<@Nullable Object>> columns, List<Integer> runs, double totalRows) {
  public int size() {
    return runs.size();
  }

  int runCount() {
    return runs.get(size() - 1) - runs.get(0) + 1;
  }

  public boolean isWhole() {
    return size() >= totalRows;
  }
}
