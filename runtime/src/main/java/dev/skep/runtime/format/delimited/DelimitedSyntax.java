package dev.skep.runtime.format.delimited;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.field.FieldSyntax;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.UnionType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.util.List;

/** Reads the separators, the escape and the spelling of NULL from a table's properties. */
final class DelimitedSyntax {
  private static final int USUAL_DEPTH = 8;
  private static final int EXTENDED_DEPTH = 24;

  private DelimitedSyntax() {}

  static FieldSyntax of(FormatSettings settings) {
    Text separators = separators(settings);
    for (ColumnDefinition column : settings.columns()) {
      if (1 + depth(column.type()) > separators.length()) {
        throw new SkepException(
            "Column "
                + column.name()
                + " is nested deeper than the "
                + separators.length()
                + " separators of delimited text allow; set the table property hive.serialization.extend.additional.nesting.levels to true, or use STORED AS JSONFILE");
      }
    }
    String escape = settings.property("escape.delim");
    return new FieldSyntax(
        Text.of(settings.property("serialization.null.format", "\\N")),
        separators,
        escape == null ? FieldSyntax.NO_ESCAPE : toByte(escape, '\\'),
        settings.flag(DelimitedFormat.ESCAPE_TABS));
  }

  static String fieldDelimiter(FormatSettings settings) {
    return settings.property("field.delim", settings.property("serialization.format", ""));
  }

  private static Text separators(FormatSettings settings) {
    ByteSink all = new ByteSink();
    all.writeByte(toByte(fieldDelimiter(settings), 1));
    // Older versions of Hive recorded the property under the misspelled name.
    all.writeByte(
        toByte(
            settings.property("collection.delim", settings.property("colelction.delim", "")), 2));
    all.writeByte(toByte(settings.property("mapkey.delim", ""), 3));
    for (int code = 4; code < 256; code++) {
      if (code >= 128 || (code < ' ' && "\t\n\f\r\033".indexOf(code) < 0)) {
        all.writeByte(code);
      }
    }
    if (!settings.flag("hive.serialization.extend.additional.nesting.levels")) {
      all.resize(
          settings.flag("hive.serialization.extend.nesting.levels") ? EXTENDED_DEPTH : USUAL_DEPTH);
    }
    return all.viewIn(new Text());
  }

  /** A number names a byte, and any other text gives its first character. */
  private static byte toByte(String declared, int byDefault) {
    if (declared.isEmpty()) {
      return (byte) byDefault;
    }
    try {
      return Byte.parseByte(declared);
    } catch (NumberFormatException e) {
      return (byte) declared.charAt(0);
    }
  }

  /** How many separators a value of the type needs. */
  private static int depth(DataType type) {
    if (type instanceof ArrayType array) {
      return 1 + depth(array.element());
    }
    if (type instanceof MapType map) {
      return 2 + deepest(List.of(map.key(), map.value()));
    }
    if (type instanceof StructType struct) {
      return 1 + deepest(struct.fieldTypes());
    }
    return type instanceof UnionType union ? 1 + deepest(union.alternatives()) : 0;
  }

  private static int deepest(List<DataType> types) {
    return types.stream().mapToInt(DelimitedSyntax::depth).max().orElse(0);
  }
}
