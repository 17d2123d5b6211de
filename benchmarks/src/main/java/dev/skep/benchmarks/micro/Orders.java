package dev.skep.benchmarks.micro;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.catalog.StorageFormat;
import dev.skep.runtime.format.RowFormat;
import dev.skep.runtime.format.RowWriter;
import dev.skep.runtime.format.registry.RowFormats;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeParser;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.hadoop.conf.Configuration;

/** Rows of eight columns, numbers and then strings, which take about 90 bytes as text. */
final class Orders {
  static final int NUMBERS = 5;
  static final int COLUMNS = 8;
  private static final String ROW_TYPE =
      "struct<id:bigint,customer:int,quantity:int,amount:decimal(12,2),sold_on:date,state:string,carrier:string,note:string>";
  private static final long[] BOUNDS = {100_000_000, 1_000_000, 50, 10_000_000, 20_000};
  private static final int[] LONGEST = {4, 16, 80};
  private static final Text WORDS =
      Text.of("leave the parcel with a neighbour if nobody is at home and ring twice before noon");

  /** Few enough to stay in the processor's cache, and too many for it to learn their lengths. */
  private static final int DIFFERENT_ROWS = 1 << 12;

  final RowFormat format;
  private final long[][] numbers = new long[DIFFERENT_ROWS][];
  private final Text[][] strings = new Text[DIFFERENT_ROWS][];

  Orders() {
    List<ColumnDefinition> columns =
        ((StructType) TypeParser.parse(ROW_TYPE))
            .fields().stream()
                .map(field -> new ColumnDefinition(field.name(), field.type(), null))
                .toList();
    format =
        RowFormats.of(
            new Storage("", columns, StorageFormat.TEXT),
            Map.of(),
            new Configuration(false),
            new Environment(0, "UTC", "benchmark", "default", 0, Map.of()));
    SplittableRandom random = new SplittableRandom(1);
    for (int row = 0; row < DIFFERENT_ROWS; row++) {
      numbers[row] = Arrays.stream(BOUNDS).map(random::nextLong).toArray();
      strings[row] =
          Arrays.stream(LONGEST)
              .mapToObj(longest -> WORDS.slice(0, 1 + random.nextInt(longest)))
              .toArray(Text[]::new);
    }
  }

  void writeTo(OutputStream out) throws IOException {
    try (RowWriter writer = format.write(out)) {
      for (int row = 0; row < Measured.ROWS; row++) {
        for (long number : numbers[row % DIFFERENT_ROWS]) {
          writer.writeLong(number);
        }
        for (Text string : strings[row % DIFFERENT_ROWS]) {
          writer.writeText(string);
        }
        writer.endRow();
      }
    }
  }
}
