package dev.skep.driver.show;

import dev.skep.compiler.syntax.StringLiterals;
import dev.skep.driver.session.Output;
import dev.skep.driver.session.ResultColumn;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Lines of text for the user, in Hive's columns of twenty characters with tabs between them. */
final class Sheet {
  private static final int WIDTH = 20;
  private static final int CELLS = 3;

  private final Output output;

  /** Starts a result, whose header has these names. */
  Sheet(Output output, String... header) {
    this.output = output;
    output.columns(
        Stream.of(header).map(name -> new ResultColumn(name, PrimitiveType.STRING)).toList());
  }

  static String pad(Object cell) {
    String text = cell.toString();
    return text + " ".repeat(Math.max(0, WIDTH - text.length()));
  }

  /** Text as it is, which may have several lines. */
  void text(String text) {
    for (String line : text.split("\r?\n", -1)) {
      output.line(line);
    }
  }

  /** Cells as they are, filled up to three with the single spaces that Hive leaves there. */
  void cells(String... cells) {
    text(String.join("\t", cells) + "\t ".repeat(Math.max(0, CELLS - cells.length)));
  }

  /** An empty line, and a title such as {@code # Partition Information}. */
  void section(String title) {
    cells("");
    cells("# " + title);
  }

  void field(String label, Object value) {
    cells(pad(label + ":"), pad(value));
  }

  void columnHeadings() {
    cells(pad("# col_name"), pad("data_type"), pad("comment"));
  }

  void columns(List<ColumnDefinition> columns) {
    for (ColumnDefinition column : columns) {
      // Each further line of a comment starts below its first.
      String[] comment = Objects.requireNonNullElse(column.comment(), "").split("\r?\n", -1);
      cells(pad(column.name()), pad(column.type()), pad(comment[0]));
      for (int i = 1; i < comment.length; i++) {
        cells(pad(""), pad(""), pad(comment[i]));
      }
    }
  }

  void parameters(String label, Map<String, String> parameters) {
    if (!parameters.isEmpty()) {
      cells(label + ":");
      parameters.forEach((key, value) -> cells("", pad(key), pad(StringLiterals.escape(value))));
    }
  }
}
