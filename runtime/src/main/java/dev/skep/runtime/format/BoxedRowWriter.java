package dev.skep.runtime.format;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.Values;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A writer for a format that needs a whole row at once. */
public abstract class BoxedRowWriter implements RowWriter {
  private final List<ColumnDefinition> columns;
  private final @Nullable Object[] row;
  private int column;

  protected BoxedRowWriter(List<ColumnDefinition> columns) {
    this.columns = columns;
    this.row = new Object[columns.size()];
  }

  protected abstract void writeRow(@Nullable Object[] values) throws IOException;

  @Override
  public final void writeNull() {
    row[column++] = null;
  }

  @Override
  public final void writeBoolean(boolean value) {
    writeObject(value);
  }

  @Override
  public final void writeLong(long value) {
    writeObject(Boxes.ofLong(columns.get(column).type(), value));
  }

  @Override
  public final void writeDouble(double value) {
    writeObject(Boxes.ofDouble(columns.get(column).type(), value));
  }

  @Override
  public final void writeText(Text value) {
    writeObject(value);
  }

  @Override
  public final void writeObject(Object value) {
    row[column++] = Values.retain(value);
  }

  @Override
  public final void endRow() throws IOException {
    column = 0;
    writeRow(row);
  }
}
