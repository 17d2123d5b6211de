package dev.skep.udfs.registry;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * A resource of records, each a name and some fields, with equal names side by side. A look-up is
 * one search of the text, and nothing but the records found is parsed.
 */
final class IndexFile {
  static final String OVERLOADS = "overloads.index";
  static final String HELP = "help.index";

  private static final String RECORD = "\u001e";
  private static final String FIELD = "\u001f";

  private final String text;

  IndexFile(String resource) {
    try (InputStream in = IndexFile.class.getResourceAsStream(resource)) {
      if (in == null) {
        throw new IllegalStateException("The build has not run IndexWriter to make " + resource);
      }
      text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void write(Path classes, String resource, Map<String, List<List<String>>> records)
      throws IOException {
    StringBuilder out = new StringBuilder();
    records.forEach(
        (name, rows) ->
            rows.forEach(row -> out.append(RECORD + name + FIELD + String.join(FIELD, row))));
    Path folder = classes.resolve(IndexFile.class.getPackageName().replace('.', '/'));
    Files.writeString(folder.resolve(resource), out.append(RECORD));
  }

  /** The fields of each record of this name. */
  List<List<String>> find(String name) {
    List<List<String>> records = new ArrayList<>();
    String key = RECORD + name + FIELD;
    int at = name.contains(FIELD) ? -1 : text.indexOf(key);
    while (text.startsWith(key, at)) {
      int end = text.indexOf(RECORD, at + 1);
      records.add(List.of(text.substring(at + key.length(), end).split(FIELD, -1)));
      at = end;
    }
    return records;
  }

  /** The name of each record. */
  List<String> names() {
    return Arrays.stream(text.split(RECORD))
        .skip(1)
        .map(record -> record.substring(0, record.indexOf(FIELD)))
        .toList();
  }
}
