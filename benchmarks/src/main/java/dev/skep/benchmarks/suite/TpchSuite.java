package dev.skep.benchmarks.suite;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** TPC-H's 22 queries over text tables. Rows and queries both come from Trino's generator. */
public final class TpchSuite implements Suite {
  private final Path directory;
  private final double scale;
  private final @Nullable Path existingData;
  private final boolean gathersStatistics;

  /** A suite over tables generated in {@code directory}, unless {@code existingData} has them. */
  public TpchSuite(
      Path directory, double scale, @Nullable Path existingData, boolean gathersStatistics) {
    this.directory = directory;
    this.scale = scale;
    this.existingData = existingData;
    this.gathersStatistics = gathersStatistics;
  }

  @Override
  public Workload prepare(Selection selection) throws IOException {
    List<Trial> trials = selection.of(TpchQueries.read(scale));
    List<String> statistics =
        gathersStatistics
            ? TpchTable.getTables().stream().map(TpchSuite::analyze).toList()
            : List.of();
    return new Workload(schema(), statistics, trials, Average.GEOMETRIC_MEAN);
  }

  private String schema() throws IOException {
    if (existingData != null) {
      return Files.readString(existingData.resolve("schema.hql"));
    }
    StringBuilder schema = new StringBuilder();
    for (TpchTable<?> table : TpchTable.getTables()) {
      String columns =
          table.getColumns().stream().map(TpchSuite::definition).collect(Collectors.joining(", "));
      schema.append(
          new TextTable(table.getTableName(), columns, "|", out -> write(table, out))
              .declareIn(directory));
    }
    return schema.toString();
  }

  /** Names the columns, since Spark needs them named. */
  private static String analyze(TpchTable<?> table) {
    return "ANALYZE TABLE "
        + table.getTableName()
        + " COMPUTE STATISTICS FOR COLUMNS "
        + table.getColumns().stream()
            .map(TpchColumn::getColumnName)
            .collect(Collectors.joining(", "));
  }

  private static String definition(TpchColumn<?> column) {
    return column.getColumnName()
        + switch (column.getType().getBase()) {
          case VARCHAR -> " STRING";
          case DOUBLE -> " DECIMAL(12,2)";
          case DATE -> " DATE";
          case INTEGER -> " INT";
          case IDENTIFIER -> " BIGINT";
        };
  }

  private void write(TpchTable<?> table, Writer out) throws IOException {
    for (TpchEntity row : table.createGenerator(scale, 1, 1)) {
      // The generator's line has a delimiter after its last field too.
      String line = row.toLine();
      out.write(line, 0, line.length() - 1);
      out.write('\n');
    }
  }
}
