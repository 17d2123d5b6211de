package dev.skep.udfs.cast;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.VarcharType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.time.ZoneId;

/** Casts to STRING, VARCHAR, CHAR and BINARY, and the buffer in which one call site's are made. */
public final class TextResult {
  private final ByteSink out = new ByteSink();
  private final Text view = new Text();
  private final DataType from;
  private final DataType to;
  private final ZoneId zone;

  public TextResult(CallSite site) {
    from = site.signature().parameterTypes().get(0);
    to = site.signature().resultType();
    zone = site.environment().zone();
  }

  public static Text ofInteger(TextResult result, long value) {
    IntegerText.write(value, result.begin());
    return result.finish();
  }

  public static Text ofDate(TextResult result, int days) {
    DateText.write(days, result.begin());
    return result.finish();
  }

  /** Hive casts a boolean to capitals, though it shows one in small letters. */
  public static Text ofBoolean(TextResult result, boolean value) {
    return ofText(result, Text.of(value ? "TRUE" : "FALSE"));
  }

  public static Text ofValue(TextResult result, Object value) {
    ValueText.write(result.from, value, result.zone, result.begin());
    return result.finish();
  }

  public static Text ofText(TextResult result, Text text) {
    if (result.to instanceof VarcharType varchar) {
      return Characters.truncate(text, varchar.length());
    }
    return result.to instanceof CharType fixed
        ? Characters.stripPadding(Characters.truncate(text, fixed.length()))
        : text;
  }

  private ByteSink begin() {
    out.clear();
    return out;
  }

  private Text finish() {
    return ofText(this, out.viewIn(view));
  }
}
