package dev.skep.runtime.format;

import dev.skep.udfs.value.Text;
import java.io.Closeable;
import java.io.IOException;

/**
 * Writes rows to one file: a call for each column in order, then {@link #endRow}. The methods take
 * what {@link RowCursor}'s return. Values are borrowed.
 */
public interface RowWriter extends Closeable {
  void writeNull();

  void writeBoolean(boolean value);

  void writeLong(long value);

  void writeDouble(double value);

  void writeText(Text value);

  void writeObject(Object value);

  void endRow() throws IOException;
}
