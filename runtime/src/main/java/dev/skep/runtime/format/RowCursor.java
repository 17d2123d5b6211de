package dev.skep.runtime.format;

import dev.skep.udfs.value.Text;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the rows of part of a file, decoding a value only when it is asked for.
 *
 * <p>Columns are numbered as in the list that the cursor was opened for, and may be read in any
 * order, more than once, or not at all. After a method that returns a primitive, {@link #wasNull}
 * tells whether the value was NULL. Values are borrowed: they hold until {@link #next}.
 */
public interface RowCursor extends Closeable {
  boolean next() throws IOException;

  boolean readBoolean(int column);

  /** A value of an integer type, a date, months, or the unscaled value of a compact decimal. */
  long readLong(int column);

  /** A DOUBLE or a FLOAT. */
  double readDouble(int column);

  boolean wasNull();

  /** A value of a string type, or BINARY. */
  @Nullable Text readText(int column);

  /** The boxed value of a column of any type. */
  @Nullable Object readObject(int column);

  /** Where in the file the current row starts. */
  long offset();

  /** The columns in which values could not be read as their type, and so became NULL. */
  List<UnreadableValues> unreadable();
}
