package dev.skep.runtime.format.registry;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.format.Excerpt;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.RowCursor;
import dev.skep.runtime.format.UnreadableValues;
import dev.skep.runtime.format.csv.OpenCsvFormat;
import dev.skep.runtime.format.delimited.DelimitedFormat;
import dev.skep.runtime.format.line.LineFormat;
import dev.skep.runtime.format.line.LineReader;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares the first lines of a text file with the delimiter and columns that a table declares. */
final class LayoutCheck {
  private static final String COMMON_SEPARATORS = ",;\t|\001";
  private static final int SAMPLE_LINES = 100;

  private final LineFormat format;
  private final FormatSettings settings;
  private final String fileName;
  private final byte[] head;
  private final List<String> sample = new ArrayList<>();

  /** Unless the head is the {@code whole} file, its last line may be cut short. */
  LayoutCheck(
      LineFormat format, FormatSettings settings, String fileName, byte[] head, boolean whole)
      throws IOException {
    this.format = format;
    this.settings = settings;
    this.fileName = fileName;
    this.head = head;
    try (LineReader lines = format.lines(new ByteArrayInputStream(head), fileName, head.length)) {
      while (sample.size() < SAMPLE_LINES && lines.next()) {
        if (lines.end() > lines.start()) {
          sample.add(lines.line().toString());
        }
      }
    }
    if (!whole && !sample.isEmpty()) {
      sample.remove(sample.size() - 1);
    }
  }

  /** Refuses a wrong delimiter, and gives notices of lesser surprises. */
  List<String> inspect() throws IOException {
    Optional<Text> declared = format.fieldDelimiter();
    if (declared.isEmpty() || sample.isEmpty()) {
      return List.of();
    }
    String delimiter = declared.get().toString();
    List<String> notices = new ArrayList<>();
    if (settings.columns().size() > 1
        && sample.stream().noneMatch(line -> line.contains(delimiter))) {
      otherSeparator(declared.get()).ifPresent(notices::add);
    }
    // A single line may hold another separator by chance.
    if (!notices.isEmpty() && sample.size() > 1) {
      throw new SkepException(notices.get(0));
    }
    if (settings.count("skip.header.line.count") == 0
        && (startsWithColumnNames(delimiter) || startsWithLabels())) {
      notices.add(
          "The first line of "
              + fileName
              + " looks like a header, and will be read as a row; to skip it, ALTER TABLE ... SET TBLPROPERTIES ('skip.header.line.count'='1')");
    }
    if (format instanceof DelimitedFormat
        && sample.stream().anyMatch(line -> hasQuotedField(line, delimiter))) {
      notices.add(
          fileName
              + " has fields in quotes, which delimited text keeps as part of the values; to read them as CSV, create the table STORED AS CSV");
    }
    return notices;
  }

  /** What to say if a common separator gives each line just the table's columns. */
  private Optional<String> otherSeparator(Text declared) {
    int columns = settings.columns().size();
    for (byte separator : COMMON_SEPARATORS.getBytes(StandardCharsets.US_ASCII)) {
      if (sample.stream().allMatch(line -> countFields(line, separator) == columns)) {
        String found = Excerpt.ofDelimiter(separator);
        String property = format instanceof OpenCsvFormat ? "separatorChar" : "field.delim";
        return Optional.of(
            fileName
                + " does not hold the table's delimiter '"
                + Excerpt.of(declared)
                + "', while "
                + found
                + " gives its "
                + columns
                + " columns; declare that, as in ALTER TABLE ... SET SERDEPROPERTIES ('"
                + property
                + "'="
                + found
                + ")");
      }
    }
    return Optional.empty();
  }

  private static int countFields(String line, byte separator) {
    int fields = 1;
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      quoted ^= line.charAt(i) == '"';
      fields += !quoted && line.charAt(i) == separator ? 1 : 0;
    }
    return fields;
  }

  private static boolean hasQuotedField(String line, String delimiter) {
    String enclosed = delimiter + line + delimiter;
    int opening = enclosed.indexOf(delimiter + '"');
    return opening >= 0 && enclosed.indexOf('"' + delimiter, opening + delimiter.length() + 1) >= 0;
  }

  private boolean startsWithColumnNames(String delimiter) {
    String[] fields = sample.get(0).split(Pattern.quote(delimiter), -1);
    List<String> names = settings.columnNames();
    long same =
        IntStream.range(0, Math.min(fields.length, names.size()))
            .filter(i -> letters(fields[i]).equalsIgnoreCase(letters(names.get(i))))
            .count();
    return 2 * same > names.size();
  }

  private static String letters(String name) {
    return name.replaceAll("[\\s_\"-]", "");
  }

  /** Whether the first row has a word for each number and date, and the second row has none. */
  private boolean startsWithLabels() throws IOException {
    List<ColumnDefinition> columns = settings.columns();
    long typed =
        columns.stream()
            .map(ColumnDefinition::type)
            .filter(type -> TypeFamilies.isNumeric(type) || TypeFamilies.isDateTime(type))
            .count();
    if (typed == 0 || sample.size() < 2) {
      return false;
    }
    try (RowCursor rows = format.read(new ByteArrayInputStream(head), fileName)) {
      long inFirst = unreadableThroughNextRow(rows);
      return inFirst >= typed && unreadableThroughNextRow(rows) == inFirst;
    } catch (SkepException e) {
      // A record that the head cuts short says nothing about the file.
      return false;
    }
  }

  private long unreadableThroughNextRow(RowCursor rows) throws IOException {
    if (rows.next()) {
      for (int column = 0; column < settings.columns().size(); column++) {
        rows.readObject(column);
      }
    }
    return rows.unreadable().stream()
        .filter(
            values ->
                values.firstValue().chars().anyMatch(Character::isLetter)
                    && !Character.isDigit(values.firstValue().charAt(0)))
        .mapToLong(UnreadableValues::count)
        .sum();
  }
}
