package dev.skep.udfs.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.skep.udfs.cast.IntegerText;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON as a boxed value of a given type, for {@code json_read} and for tables of JSON. */
public final class TypedJsonReader {
  /** What a user of the reader decides. */
  public interface Policy {
    /** Where the member of this name goes among a struct's fields, or -1 to pass over it. */
    int position(StructType type, String member, boolean outermost);

    /** A value of a type that is not nested, or null if the text is no such value. */
    @Nullable Object convert(DataType type, Text text);

    /** Hears of a value that becomes NULL for not fitting its type. */
    void unreadable(DataType type, Text text);
  }

  private final JsonSyntax syntax = new JsonSyntax();
  private final ByteSink scratch = new ByteSink();
  private final Policy policy;

  public TypedJsonReader(Policy policy) {
    this.policy = policy;
  }

  /**
   * The value, which borrows nothing; null for no JSON at all.
   *
   * @throws IOException if the JSON is malformed
   */
  public @Nullable Object read(DataType type, Text json) throws IOException {
    try (JsonParser parser = syntax.parser(json)) {
      return parser.nextToken() == null ? null : value(type, parser, true);
    }
  }

  /** The field of this name in any letter case, or else -1. */
  public static int fieldNamed(StructType type, String name) {
    for (int i = 0; i < type.fields().size(); i++) {
      if (type.fields().get(i).name().equalsIgnoreCase(name)) {
        return i;
      }
    }
    return -1;
  }

  private @Nullable Object value(DataType type, JsonParser parser, boolean outermost)
      throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.VALUE_NULL) {
      return null;
    }
    if (type instanceof ArrayType array && token == JsonToken.START_ARRAY) {
      List<@Nullable Object> elements = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        elements.add(value(array.element(), parser, false));
      }
      return elements;
    }
    if (type instanceof MapType map && token == JsonToken.START_OBJECT) {
      return map(map, parser);
    }
    if (type instanceof StructType struct && token == JsonToken.START_OBJECT) {
      return struct(struct, parser, outermost);
    }
    if (token == JsonToken.VALUE_NUMBER_FLOAT && type instanceof DecimalType) {
      // All the digits count, not only those of the nearest double.
      return scalar(type, Text.of(parser.getText()));
    }
    scratch.clear();
    if (token == JsonToken.VALUE_NUMBER_FLOAT
        && TypeFamilies.isInteger(type)
        && Math.abs(parser.getDoubleValue()) < Long.MAX_VALUE) {
      IntegerText.write((long) parser.getDoubleValue(), scratch);
    } else {
      syntax.show(parser, scratch);
    }
    return scalar(type, Text.of(scratch.toByteArray()));
  }

  private @Nullable Object scalar(DataType type, Text text) {
    Object value = TypeFamilies.isNested(type) ? null : policy.convert(type, text);
    if (value == null && text.length() > 0) {
      policy.unreadable(type, text);
    }
    return value;
  }

  private Map<Object, @Nullable Object> map(MapType type, JsonParser parser) throws IOException {
    Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (String name; (name = parser.nextFieldName()) != null; ) {
      Object key = scalar(type.key(), Text.of(name));
      parser.nextToken();
      Object value = value(type.value(), parser, false);
      if (key != null) {
        entries.put(key, value);
      }
    }
    return entries;
  }

  private List<@Nullable Object> struct(StructType type, JsonParser parser, boolean outermost)
      throws IOException {
    @Nullable Object[] fields = new Object[type.fields().size()];
    for (String name; (name = parser.nextFieldName()) != null; ) {
      int position = policy.position(type, name, outermost);
      parser.nextToken();
      if (position < 0) {
        parser.skipChildren();
      } else {
        fields[position] = value(type.fields().get(position).type(), parser, false);
      }
    }
    return Arrays.asList(fields);
  }
}
