package dev.skep.runtime.format.csv;

import dev.skep.runtime.format.Excerpt;
import dev.skep.runtime.format.FormatSettings;
import dev.skep.runtime.format.RowCursor;
import dev.skep.runtime.format.RowWriter;
import dev.skep.runtime.format.field.CopiedFieldCursor;
import dev.skep.runtime.format.field.StringRowWriter;
import dev.skep.runtime.format.line.LineFormat;
import dev.skep.runtime.format.line.LineReader;
import dev.skep.runtime.format.line.LineWriter;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** OpenCSVSerde: one record to a line, with quotes and an escape character. */
public final class OpenCsvFormat extends LineFormat {
  private final char separator;
  private final char quote;
  private final char declaredEscape;
  private final OpenCsvSplitter splitter;

  public OpenCsvFormat(FormatSettings settings) {
    super(settings);
    settings.requireFlatColumns("OpenCSVSerde");
    separator = settings.character("separatorChar", ',');
    quote = settings.character("quoteChar", '"');
    declaredEscape = settings.character("escapeChar", '"');
    if (separator == quote || separator == escape() || quote == escape()) {
      throw new SkepException(
          "The separatorChar, quoteChar and escapeChar of OpenCSVSerde must differ from each other");
    }
    splitter = new OpenCsvSplitter(separator, quote, escape());
  }

  /** By default Hive writes with doubled quotes, but reads backslashes as escapes too. */
  private char escape() {
    return declaredEscape == '"' ? '\\' : declaredEscape;
  }

  @Override
  public Optional<Text> fieldDelimiter() {
    return Optional.of(Text.of(String.valueOf(separator)));
  }

  @Override
  protected RowCursor rows(LineReader source, List<Integer> columns) {
    return new CopiedFieldCursor(source, settings, columns) {
      @Override
      protected boolean addFields() {
        if (!nextLine(blankLinesAreRows())) {
          return false;
        }
        if (lines.end() > lines.start() && !splitter.split(lines.line().toString(), this::add)) {
          throw new SkepException(
              "A quote is not closed in the line at byte "
                  + offset()
                  + " of "
                  + lines.name()
                  + ": "
                  + Excerpt.of(lines.line())
                  + "; for values with line ends use STORED AS CSV");
        }
        return true;
      }
    };
  }

  @Override
  protected RowWriter writer(LineWriter lines) {
    return new StringRowWriter(lines, settings) {
      @Override
      protected String line(@Nullable String[] fields) {
        StringJoiner joined = new StringJoiner(String.valueOf(separator));
        for (String field : fields) {
          joined.add(field == null ? "" : quoted(field));
        }
        List<@Nullable String> reread = new ArrayList<>();
        splitter.split(joined.toString(), reread::add);
        requireSame(fields, reread, "OpenCSVSerde");
        return joined.toString();
      }
    };
  }

  private String quoted(String field) {
    StringBuilder out = new StringBuilder().append(quote);
    for (int i = 0; i < field.length(); i++) {
      char next = field.charAt(i);
      if (next == quote) {
        out.append(declaredEscape == '"' ? quote : declaredEscape);
      } else if (next == escape() && (checksValues() || next == declaredEscape)) {
        out.append(next);
      }
      out.append(next);
    }
    return out.append(quote).toString();
  }
}
