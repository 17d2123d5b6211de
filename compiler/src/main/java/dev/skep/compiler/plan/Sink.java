package dev.skep.compiler.plan;

import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.expression.Column;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One output of a statement.
 *
 * @param columns what is written, in order and of the destination's types; a column may repeat
 * @param dynamicPartitions the columns that choose each row's partition, of those columns' types
 * @param bucket the INT column that holds each row's bucket, if the table has buckets
 */
public record Sink(
    Plan input,
    List<Column> columns,
    List<Column> dynamicPartitions,
    @Nullable Column bucket,
    Destination destination) {
  public Sink {
    columns = List.copyOf(columns);
    dynamicPartitions = List.copyOf(dynamicPartitions);
  }

  public Sink withInput(Plan newInput) {
    return new Sink(newInput, columns, dynamicPartitions, bucket, destination);
  }

  /** Every column that the sink reads, once each. */
  public List<Column> reads() {
    return Stream.of(columns.stream(), dynamicPartitions.stream(), Stream.ofNullable(bucket))
        .flatMap(part -> part)
        .distinct()
        .toList();
  }

  /** This sink alone, with a new name for each column that it reads. */
  public Sink mapColumns(UnaryOperator<Column> names) {
    return new Sink(
        input,
        columns.stream().map(names).toList(),
        dynamicPartitions.stream().map(names).toList(),
        bucket == null ? null : names.apply(bucket),
        destination);
  }
}
