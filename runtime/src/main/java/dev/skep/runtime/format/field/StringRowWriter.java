package dev.skep.runtime.format.field;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.BoxedRowWriter;
import dev.skep.runtime.format.Excerpt;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.line.LineWriter;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A writer for a format that makes each line from the texts of a whole row. */
public abstract class StringRowWriter extends BoxedRowWriter {
  private final LineWriter lines;
  private final List<ColumnDefinition> columns;
  private final ScalarEncoder scalars;
  private final boolean checked;

  protected StringRowWriter(LineWriter lines, FormatSettings settings) {
    super(settings.columns());
    this.lines = lines;
    columns = settings.columns();
    scalars = new ScalarEncoder(settings.environment());
    checked = settings.purpose() == FormatSettings.Purpose.TABLE;
  }

  /** The line for these fields, without its end. */
  protected abstract String line(@Nullable String[] fields);

  @Override
  protected final void writeRow(@Nullable Object[] values) throws IOException {
    @Nullable String[] fields = new String[values.length];
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      if (value != null) {
        Text text = scalars.encode(columns.get(i).type(), value);
        if (checked) {
          lines.requireEncodable(text, columns.get(i).name());
        }
        fields[i] = text.toString();
      }
    }
    lines.sink().writeBytes(Text.of(line(fields)));
    if (checked) {
      lines.requireReadableLength();
    }
    lines.endLine();
  }

  /**
   * Refuses the first value that holds a line end, or that a reader would find changed.
   *
   * @param reread what a reader makes of the line
   */
  protected final void requireSame(
      @Nullable String[] fields, List<@Nullable String> reread, String serde) {
    for (int i = 0; checked && i < fields.length; i++) {
      String field = fields[i];
      if (field != null
          && (field.contains("\n")
              || field.contains("\r")
              || i >= reread.size()
              || !field.equals(reread.get(i)))) {
        throw new SkepException(
            "The value '"
                + Excerpt.of(Text.of(field))
                + "' of column "
                + columns.get(i).name()
                + " would not read back through "
                + serde
                + "; use STORED AS CSV or JSONFILE");
      }
    }
  }

  @Override
  public final void close() throws IOException {
    lines.close();
  }
}
