package dev.skep.runtime.format.json;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.RowCursor;
import dev.skep.runtime.format.RowWriter;
import dev.skep.runtime.format.line.LineFormat;
import dev.skep.runtime.format.line.LineReader;
import dev.skep.runtime.format.line.LineWriter;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.value.Text;
import java.util.List;
import java.util.Optional;

/** Rows as JSON objects, whose members are found by the columns' names in any letter case. */
public final class JsonFormat extends LineFormat {
  private final List<String> memberNames;

  public JsonFormat(FormatSettings settings) {
    super(settings);
    memberNames =
        settings.columnNames().stream()
            .map(name -> settings.property("mapping." + name, name))
            .toList();
    for (ColumnDefinition column : settings.columns()) {
      if (column.type().toString().contains("uniontype<")) {
        throw new SkepException(
            "JSON cannot hold column "
                + column.name()
                + " of type "
                + column.type()
                + "; use a struct, or STORED AS TEXTFILE");
      }
    }
  }

  @Override
  public Optional<Text> fieldDelimiter() {
    return Optional.empty();
  }

  @Override
  protected RowCursor rows(LineReader lines, List<Integer> columns) {
    return new JsonCursor(lines, settings, memberNames, columns, binaryAsBase64());
  }

  @Override
  protected RowWriter writer(LineWriter lines) {
    return new JsonWriter(lines, settings, memberNames, binaryAsBase64());
  }

  /** The SerDe of HCatalog keeps bytes as they are, and Hive's own in Base64. */
  private boolean binaryAsBase64() {
    return settings.property("json.binary.format", "base64").equalsIgnoreCase("base64");
  }
}
