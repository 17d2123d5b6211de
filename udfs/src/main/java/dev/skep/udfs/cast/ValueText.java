package dev.skep.udfs.cast;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** Values as Hive's command line shows them: nested ones as JSON, and NULL as {@code NULL}. */
public final class ValueText {
  private ValueText() {}

  /** Appends the value's text. The zone is that in which an instant is shown. */
  public static void write(DataType type, @Nullable Object value, ZoneId zone, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  public static String of(DataType type, @Nullable Object value, ZoneId zone) {
    ByteSink out = new ByteSink();
    write(type, value, zone, out);
    return out.viewIn(new Text()).toString();
  }
}
