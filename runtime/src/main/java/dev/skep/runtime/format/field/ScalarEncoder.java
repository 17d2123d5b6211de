package dev.skep.runtime.format.field;

import dev.skep.udfs.cast.ValueText;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.time.ZoneId;
import java.util.Base64;

/** Writes a value of a type that is not nested as files hold it, before any escaping or quoting. */
public final class ScalarEncoder {
  private final ZoneId zone;
  private final ByteSink scratch = new ByteSink();

  public ScalarEncoder(Environment environment) {
    zone = environment.zone();
  }

  /** The value's text, which holds until the next call. */
  public Text encode(DataType type, Object value) {
    if (type == PrimitiveType.BINARY) {
      return Text.of(Base64.getEncoder().encode(((Text) value).toByteArray()));
    }
    scratch.clear();
    if (type instanceof CharType fixed) {
      Characters.writePadded((Text) value, fixed.length(), scratch);
    } else if (value instanceof Text text) {
      return text;
    } else {
      ValueText.write(type, value, zone, scratch);
    }
    return scratch.viewIn(new Text());
  }
}
