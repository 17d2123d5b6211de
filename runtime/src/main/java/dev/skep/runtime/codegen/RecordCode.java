package dev.skep.runtime.codegen;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import dev.skep.runtime.operator.Unscaled;
import dev.skep.runtime.shuffle.KeyDecoding;
import dev.skep.runtime.shuffle.KeyEncoding;
import dev.skep.runtime.spec.RecordLayout;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.ValueCodec;
import dev.skep.udfs.value.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Appends the writing and reading of binary rows and of sortable keys. A row is groups of up to
 * eight columns: a byte with a bit for each NULL, then the other values.
 */
final class RecordCode {
  private final ClassBuilder code;
  private final ValueCode values;

  RecordCode(ClassBuilder code) {
    this.code = code;
    this.values = new ValueCode(code);
  }

  void writeRow(String out, List<Value> row) {
    code.forEach(
        groups(row),
        group -> {
          String mask =
              IntStream.range(0, group.size())
                  .mapToObj(i -> code.format("(%s ? %s : 0)", group.get(i).isNull(), 1 << i))
                  .collect(Collectors.joining(" | "));
          code.line("%s.writeByte(%s);", out, mask);
          group.stream()
              .filter(value -> !value.isAlwaysNull())
              .forEach(value -> code.when(value.isPresent(), () -> write(out, value)));
        });
  }

  private void write(String out, Value value) {
    switch (value.representation()) {
      case BOOLEAN -> code.line("%s.writeBoolean(%s);", out, value.value());
      case LONG -> code.line("%s.writeVarLong(%s);", out, value.value());
      case DOUBLE -> code.line("%s.writeDouble(%s);", out, value.value());
      case TEXT -> code.line("%s.writeText(%s);", out, value.value());
      case WIDE -> {
        code.line("%s.writeVarLong(%s);", out, value.value());
        code.line(
            "if (%s) %s.writeWide(%s, %s);",
            values.isWide(value.value()), Unscaled.class, out, value.wide());
      }
      case BOXED ->
          code.line("%s.write(%s, %s, %s);", ValueCodec.class, typeOf(value), value.value(), out);
    }
  }

  void readRow(String in, List<Value> row) {
    code.forEach(
        groups(row),
        group -> {
          String mask = code.local(int.class, "nulls", in + ".readByte()");
          for (int i = 0; i < group.size(); i++) {
            Value value = group.get(i);
            code.line("%s = (%s & %s) != 0;", value.isNull(), mask, 1 << i);
            code.when(value.isPresent(), () -> read(in, value));
          }
        });
  }

  private void read(String in, Value value) {
    code.line(
        "%s = %s;",
        value.value(),
        switch (value.representation()) {
          case BOOLEAN -> in + ".readBoolean()";
          case LONG, WIDE -> in + ".readVarLong()";
          case DOUBLE -> in + ".readDouble()";
          case TEXT -> in + ".readText(" + code.newText() + ")";
          case BOXED -> code.format("%s.read(%s, %s)", ValueCodec.class, typeOf(value), in);
        });
    if (value.type() instanceof DecimalType decimal && !decimal.isCompact()) {
      code.line(
          "if (%s) %s = %s.readWide(%s, %s);",
          values.isWide(value.value()), value.wide(), Unscaled.class, in, decimal.scale());
    }
  }

  private static List<List<Value>> groups(List<Value> row) {
    return IntStream.iterate(0, from -> from < row.size(), from -> from + Byte.SIZE)
        .mapToObj(from -> row.subList(from, Math.min(from + Byte.SIZE, row.size())))
        .toList();
  }

  /** Writes the key of these columns, which the row has decoded. */
  void writeKey(String out, List<SortKey> keys, Row row) {
    code.forEach(
        keys, key -> writeKey(out, row.get(key.column()), key.descending(), key.nullsFirst()));
  }

  void writeKey(String out, Value value, boolean descending, boolean nullsFirst) {
    code.line("if (%s) %s.writeNull(%s, %s);", value.isNull(), KeyEncoding.class, out, nullsFirst);
    if (value.isAlwaysNull()) {
      return;
    }
    code.block(
        "else",
        () -> {
          String start = descending ? code.local(int.class, "start", out + ".size()") : "";
          writePresentKey(out, value);
          if (descending) {
            code.line("%s.invert(%s, %s);", KeyEncoding.class, out, start);
          }
        });
  }

  private void writePresentKey(String out, Value value) {
    Class<?> keys = KeyEncoding.class;
    switch (value.representation()) {
      case BOOLEAN -> code.line("%s.writeLong(%s, %s ? 1L : 0L);", keys, out, value.value());
      case LONG -> code.line("%s.writeLong(%s, %s);", keys, out, value.value());
      case DOUBLE -> code.line("%s.writeDouble(%s, %s);", keys, out, value.value());
      case TEXT -> code.line("%s.writeText(%s, %s);", keys, out, value.value());
      case WIDE -> {
        code.line(
            "if (%s) %s.write(%s, %s, %s);",
            values.isWide(value.value()), keys, out, typeOf(value), value.wide());
        code.line("else %s.writeLong(%s, %s);", keys, out, value.value());
      }
      case BOXED -> code.line("%s.write(%s, %s, %s);", keys, out, typeOf(value), value.value());
    }
  }

  /** A local that holds the hash of what has been written. */
  String hash(String out) {
    return code.local(
        long.class,
        "hash",
        code.format("%s.hash(%s.bytes(), 0, %s.size())", Words.class, out, out));
  }

  /** Writes the value of a record whose key has been written. */
  void writeValue(String out, RecordLayout layout, Row row) {
    writeRow(out, row.values(valueColumns(layout)));
  }

  /**
   * Reads the current record of the block in the field {@code block} into new columns of the row.
   */
  void readRecord(String block, RecordLayout layout, Row row) {
    String in = code.newSource();
    code.line("%s.pointAt(%s.bytes(), %s.keyStart());", in, block, block);
    code.forEach(
        row.declare(readableKeys(layout)),
        key -> {
          code.line("%s = %s.readNull(%s);", key.isNull(), KeyDecoding.class, in);
          String read =
              key.representation() == Representation.TEXT
                  ? "readText(" + in + ", " + code.newText() + ")"
                  : "readLong(" + in + ")";
          code.line("if (%s) %s = %s.%s;", key.isPresent(), key.value(), KeyDecoding.class, read);
        });
    code.line("%s.pointAt(%s.bytes(), %s.keyEnd());", in, block, block);
    readRow(in, row.declare(valueColumns(layout)));
  }

  /** The leading keys that are read back from the key itself, up to the last that is needed. */
  private static List<Column> readableKeys(RecordLayout layout) {
    Set<Column> needed = new HashSet<>(layout.columns());
    Set<Column> seen = new HashSet<>();
    List<Column> keys =
        new ArrayList<>(
            layout.keys().stream()
                .takeWhile(key -> isReadable(key) && seen.add(key.column()))
                .map(SortKey::column)
                .toList());
    while (!keys.isEmpty() && !needed.contains(keys.get(keys.size() - 1))) {
      keys.remove(keys.size() - 1);
    }
    return keys;
  }

  private static boolean isReadable(SortKey key) {
    Representation form = Representation.of(key.column().type());
    return !key.descending() && (form == Representation.LONG || form == Representation.TEXT);
  }

  private static List<Column> valueColumns(RecordLayout layout) {
    Set<Column> inKey = new HashSet<>(readableKeys(layout));
    return layout.columns().stream().filter(column -> !inKey.contains(column)).toList();
  }

  private String typeOf(Value value) {
    return code.constant(DataType.class, value.type());
  }
}
