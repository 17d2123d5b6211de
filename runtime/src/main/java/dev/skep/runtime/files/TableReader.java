package dev.skep.runtime.files;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.format.RowCursor;
import dev.skep.runtime.format.RowFormat;
import dev.skep.runtime.format.registry.RowFormats;
import dev.skep.runtime.fs.DataFiles;
import dev.skep.runtime.spec.Source;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Opens ranges of a table's files, with the columns in the types that the table has now. */
public final class TableReader {
  private final Source.TableFiles table;
  private final Configuration configuration;
  private final Environment environment;
  private final Map<List<Object>, RowFormat> formats = new ConcurrentHashMap<>();

  public TableReader(
      Source.TableFiles table, Configuration configuration, Environment environment) {
    this.table = table;
    this.configuration = configuration;
    this.environment = environment;
  }

  public RowFormat format(Source.Part part) {
    Storage storage = part.storage();
    return formats.computeIfAbsent(
        List.of(storage.columns(), storage.format()),
        shape -> RowFormats.of(storage, table.properties(), configuration, environment));
  }

  /** At the position of each field that is the same for a whole file, its boxed value. */
  public @Nullable Object[] fileValues(Source.Part part, DataFile file) {
    return table.fields().stream()
        .map(
            field ->
                switch (field.origin()) {
                  case PARTITION -> part.values().get(field.position()).value();
                  case FILE_NAME -> Text.of(file.path());
                  case DATA, FILE_OFFSET -> null;
                })
        .toArray();
  }

  /** A cursor over the table's {@link Source.TableFiles#dataFields}. */
  public RowCursor open(Source.Part part, DataFile file, long start, long end) throws IOException {
    List<Source.Field> wanted = table.dataFields();
    List<ColumnDefinition> stored = part.storage().columns();
    List<Source.Field> present =
        wanted.stream().filter(field -> field.position() < stored.size()).toList();
    RowCursor cursor =
        format(part)
            .read(
                DataFiles.open(file, configuration),
                file,
                start,
                end,
                present.stream().map(Source.Field::position).toList());
    boolean unchanged =
        present.size() == wanted.size()
            && present.stream()
                .allMatch(
                    field -> stored.get(field.position()).type().equals(field.column().type()));
    return unchanged ? cursor : new ConvertingCursor(cursor, wanted, stored, environment);
  }
}
