package dev.skep.runtime.window;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import dev.skep.runtime.expression.WindowCall;
import dev.skep.runtime.operator.RowOperator;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.function.RowConsumer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes rows sorted by partition keys and then by order, and hands on each row followed by the
 * results of the calls.
 */
public final class WindowOperator implements RowOperator {
  public WindowOperator(
      List<Column> input,
      List<Column> partitionKeys,
      List<SortKey> order,
      List<WindowCall> calls,
      Environment environment,
      Path spillDirectory,
      long memoryBytes,
      RowConsumer out) {}

  @Override
  public void accept(@Nullable Object[] row) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void finish() {
    throw new UnsupportedOperationException();
  }

  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
