package dev.skep.udfs.table;

import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** The columns of a table function that has no better names for them than col0, col1 and so on. */
final class NumberedColumns {
  private NumberedColumns() {}

  static StructType of(List<DataType> types) {
    return new StructType(
        IntStream.range(0, types.size())
            .mapToObj(i -> new StructType.Field("col" + i, types.get(i)))
            .toList());
  }
}
