package dev.skep.udfs.json;

import dev.skep.udfs.cast.Casts;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.Text;
import dev.skep.udfs.value.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Casts from a string to whichever types come up, each prepared once. */
public final class TextConversions {
  private final Map<DataType, UnaryOperator<@Nullable Object>> casts = new HashMap<>();
  private final Environment environment;

  public TextConversions(Environment environment) {
    this.environment = environment;
  }

  public @Nullable Object convert(DataType type, Text text) {
    if (type == PrimitiveType.STRING) {
      return text;
    }
    return Values.retain(
        casts
            .computeIfAbsent(type, to -> Casts.converter(PrimitiveType.STRING, to, environment))
            .apply(text));
  }
}
