package dev.skep.runtime.format;

import dev.skep.udfs.value.Text;
import org.jspecify.annotations.Nullable;

/** A cursor whose typed methods unbox what {@link #readObject} gives. */
public abstract class BoxedRowCursor implements RowCursor {
  /** What {@link #wasNull} tells. A subclass that reads a primitive directly sets it. */
  protected boolean lastWasNull;

  @Override
  public boolean readBoolean(int column) {
    return readAndNote(column) instanceof Boolean value && value;
  }

  @Override
  public long readLong(int column) {
    Object value = readAndNote(column);
    return value == null ? 0 : Boxes.toLong(value);
  }

  @Override
  public double readDouble(int column) {
    return readAndNote(column) instanceof Number value ? value.doubleValue() : 0;
  }

  @Override
  public final boolean wasNull() {
    return lastWasNull;
  }

  @Override
  public @Nullable Text readText(int column) {
    return (Text) readObject(column);
  }

  private @Nullable Object readAndNote(int column) {
    Object value = readObject(column);
    lastWasNull = value == null;
    return value;
  }
}
