package dev.skep.runtime.spec;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import java.util.List;

/**
 * How rows become sortable records.
 *
 * @param keys what the records are ordered by
 * @param columns what can be read back from a record, which may include keys
 */
public record RecordLayout(List<SortKey> keys, List<Column> columns) {
  public RecordLayout {
    keys = List.copyOf(keys);
    columns = List.copyOf(columns);
  }
}
