package dev.skep.runtime.script;

import dev.skep.runtime.operator.RowOperator;
import dev.skep.runtime.spec.ScriptSpec;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.function.RowConsumer;
import dev.skep.udfs.type.DataType;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Pipes rows through a program. */
public final class ScriptOperator implements RowOperator {
  /** The program runs in {@code workingDirectory}, which holds the files of ADD FILE. */
  public ScriptOperator(
      ScriptSpec spec,
      List<DataType> inputTypes,
      List<DataType> outputTypes,
      Path workingDirectory,
      Configuration configuration,
      Environment environment,
      RowConsumer out) {
    throw new UnsupportedOperationException();
  }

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
