package dev.skep.runtime.format.delimited;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.Boxes;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.RowWriter;
import dev.skep.runtime.format.line.LineWriter;
import dev.skep.udfs.cast.DateText;
import dev.skep.udfs.cast.DecimalText;
import dev.skep.udfs.cast.FloatingText;
import dev.skep.udfs.cast.IntegerText;
import dev.skep.udfs.cast.ValueText;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.time.ZoneId;

/** Writes rows of delimited text. Numbers and dates go straight into the line. */
final class DelimitedWriter implements RowWriter {
  private final LineWriter lines;
  private final ByteSink out;
  private final ValueWriter values;
  private final Text delimiter;
  private final DataType[] types;
  private final boolean nestedAsJson;
  private final boolean plainNumbers;
  private final ZoneId zone;
  private int column;

  DelimitedWriter(
      LineWriter lines,
      FormatSettings settings,
      ValueWriter values,
      Text delimiter,
      boolean nestedAsJson) {
    this.lines = lines;
    this.out = lines.sink();
    this.values = values;
    this.delimiter = delimiter;
    this.nestedAsJson = nestedAsJson;
    types = settings.columns().stream().map(ColumnDefinition::type).toArray(DataType[]::new);
    plainNumbers = values.numbersAreSafe();
    zone = settings.environment().zone();
  }

  @Override
  public void writeNull() {
    startField();
    values.writeNull();
  }

  @Override
  public void writeBoolean(boolean value) {
    writeObject(value);
  }

  @Override
  public void writeLong(long value) {
    DataType type = types[column];
    if (!plainNumbers || type == PrimitiveType.INTERVAL_YEAR_MONTH) {
      writeObject(Boxes.ofLong(type, value));
      return;
    }
    startField();
    if (type instanceof DecimalType decimal) {
      DecimalText.write(value, decimal.scale(), out);
    } else if (type == PrimitiveType.DATE) {
      DateText.write((int) value, out);
    } else {
      IntegerText.write(value, out);
    }
  }

  @Override
  public void writeDouble(double value) {
    if (plainNumbers && types[column] == PrimitiveType.DOUBLE) {
      startField();
      FloatingText.write(value, out);
    } else {
      writeObject(Boxes.ofDouble(types[column], value));
    }
  }

  @Override
  public void writeText(Text value) {
    if (types[column] == PrimitiveType.STRING) {
      values.writeString(value, startField());
    } else {
      writeObject(value);
    }
  }

  @Override
  public void writeObject(Object value) {
    DataType type = types[column];
    if (nestedAsJson && TypeFamilies.isNested(type)) {
      values.writeString(Text.of(ValueText.of(type, value, zone)), startField());
    } else if (nestedAsJson && type == PrimitiveType.BINARY) {
      values.writeString((Text) value, startField());
    } else {
      values.write(type, value, startField());
    }
  }

  /** Gives the position of the field that it starts. */
  private int startField() {
    if (column > 0) {
      if (delimiter.length() == 1) {
        out.writeByte(delimiter.byteAt(0));
      } else {
        out.writeBytes(delimiter);
      }
    }
    return column++;
  }

  @Override
  public void endRow() throws IOException {
    column = 0;
    values.checkRow();
    lines.endLine();
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
