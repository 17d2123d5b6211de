package dev.skep.runtime.format.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.BoxedRowCursor;
import dev.skep.runtime.format.Excerpt;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.UnreadableTally;
import dev.skep.runtime.format.UnreadableValues;
import dev.skep.runtime.format.field.TimestampFormats;
import dev.skep.runtime.format.line.LineReader;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.cast.TimestampText;
import dev.skep.udfs.json.TextConversions;
import dev.skep.udfs.json.TypedJsonReader;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the wanted members of each line's object, and passes over the rest. */
final class JsonCursor extends BoxedRowCursor implements TypedJsonReader.Policy {
  private static final String POSITIONAL = "_col";

  private final LineReader lines;
  private final List<ColumnDefinition> definitions;
  private final List<Integer> columns;
  private final StructType rowType;
  private final boolean[] wanted;
  private final TypedJsonReader reader = new TypedJsonReader(this);
  private final TextConversions conversions;
  private final TimestampFormats timestampFormats;
  private final UnreadableTally tally;
  private final boolean binaryAsBase64;
  private final boolean ignoresMalformed;
  private List<?> row = List.of();
  private int currentColumn;

  JsonCursor(
      LineReader lines,
      FormatSettings settings,
      List<String> memberNames,
      List<Integer> columns,
      boolean binaryAsBase64) {
    this.lines = lines;
    this.columns = columns;
    this.binaryAsBase64 = binaryAsBase64;
    definitions = settings.columns();
    rowType =
        new StructType(
            IntStream.range(0, definitions.size())
                .mapToObj(i -> new StructType.Field(memberNames.get(i), definitions.get(i).type()))
                .toList());
    wanted = new boolean[definitions.size()];
    columns.forEach(column -> wanted[column] = true);
    conversions = new TextConversions(settings.environment());
    timestampFormats = new TimestampFormats(settings);
    tally = new UnreadableTally(lines.name());
    ignoresMalformed = settings.flag("ignore.malformed.json");
  }

  @Override
  public boolean next() {
    while (lines.next()) {
      Text line = Characters.stripPadding(lines.line());
      if (line.length() > 0) {
        row = read(line);
        return true;
      }
    }
    return false;
  }

  private List<?> read(Text line) {
    String problem;
    try {
      if (reader.read(rowType, line) instanceof List<?> values) {
        return values;
      }
      problem = "it holds no object";
    } catch (IOException e) {
      problem =
          e instanceof JsonProcessingException malformed
              ? malformed.getOriginalMessage()
              : e.toString();
    }
    if (!ignoresMalformed) {
      throw new SkepException(
          "The line at byte "
              + offset()
              + " of "
              + lines.name()
              + " is not one JSON object: "
              + Excerpt.of(Text.of(problem))
              + "; to read such lines as NULLs, set the SerDe property ignore.malformed.json to true");
    }
    columns.forEach(column -> tally.add(definitions.get(column), offset(), line));
    return Collections.nCopies(definitions.size(), null);
  }

  @Override
  public int position(StructType type, String member, boolean outermost) {
    int position = TypedJsonReader.fieldNamed(type, member);
    if (!outermost) {
      return position;
    }
    // Hive's exports name their members by position.
    if (position < 0 && member.startsWith(POSITIONAL) && member.matches(POSITIONAL + "\\d{1,4}")) {
      position = Integer.parseInt(member.substring(POSITIONAL.length()));
    }
    currentColumn = position;
    return position >= 0 && position < wanted.length && wanted[position] ? position : -1;
  }

  @Override
  public @Nullable Object convert(DataType type, Text text) {
    if (type == PrimitiveType.BINARY && binaryAsBase64) {
      try {
        return Text.of(Base64.getDecoder().decode(text.toByteArray()));
      } catch (IllegalArgumentException e) {
        return null;
      }
    }
    return type == PrimitiveType.TIMESTAMP ? timestamp(text) : conversions.convert(type, text);
  }

  /** Stricter than a cast, which takes a time that it cannot read for midnight. */
  private @Nullable LocalDateTime timestamp(Text text) {
    LocalDateTime declared = timestampFormats.parse(text);
    if (declared != null) {
      return declared;
    }
    byte[] bytes = text.toString().strip().getBytes(StandardCharsets.UTF_8);
    return TimestampText.parseWhole(bytes, 0, bytes.length);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A column may have a type equal to that of the whole row.
  public void unreadable(DataType type, Text text) {
    if (type != rowType) {
      tally.add(definitions.get(currentColumn), offset(), text);
    }
  }

  @Override
  public @Nullable Object readObject(int column) {
    return row.get(columns.get(column));
  }

  @Override
  public long offset() {
    return lines.offset();
  }

  @Override
  public List<UnreadableValues> unreadable() {
    return tally.report();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
