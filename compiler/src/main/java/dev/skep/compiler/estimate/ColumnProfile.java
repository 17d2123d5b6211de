package dev.skep.compiler.estimate;

import dev.skep.runtime.expression.Column;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.Text;
import java.util.List;

/**
 * What is believed of one column's values.
 *
 * @param distinct how many different ones there are
 * @param domain how many they are picked from. A filter on another column thins the values and
 *     leaves their domain, which is how a filtered key's join comes to drop rows.
 * @param width in bytes, on average
 * @param origin the relation whose rows the values came from
 */
record ColumnProfile(
    double distinct, double domain, double nullShare, double width, Origin origin) {

  /** Columns of one origin have no more combinations than it has rows. */
  record Origin(int id, double allRows, double keptRows) {
    /** The origin of an operator's own columns, which is told from others by the first of them. */
    static Origin of(List<Column> columns, double rows) {
      return new Origin(columns.isEmpty() ? -1 : columns.get(0).id(), rows, rows);
    }
  }

  /** A column of which only the type is known, taken to repeat no value that it need not. */
  static ColumnProfile unknown(DataType type, Origin origin) {
    double distinct = type == PrimitiveType.BOOLEAN ? 2 : Math.max(1, origin.allRows());
    return new ColumnProfile(distinct, distinct, 0.01, usualWidth(type), origin);
  }

  static double usualWidth(DataType type) {
    if (TypeFamilies.isNested(type)) {
      return 60;
    }
    if (type.javaType() == Text.class) {
      return 20;
    }
    return type == PrimitiveType.BOOLEAN
        ? 1
        : TypeFamilies.isExact(type) || type == PrimitiveType.DATE ? 4 : 8;
  }

  ColumnProfile withValues(double newDistinct, double newDomain) {
    double atLeastOne = Math.max(1, newDistinct);
    return new ColumnProfile(atLeastOne, Math.max(atLeastOne, newDomain), nullShare, width, origin);
  }

  ColumnProfile withNullShare(double nulls) {
    return new ColumnProfile(distinct, domain, nulls, width, origin);
  }

  ColumnProfile withWidth(double newWidth) {
    return new ColumnProfile(distinct, domain, nullShare, newWidth, origin);
  }

  /** After a share of the rows has been kept, without regard to this column. */
  ColumnProfile thinned(double rows, double share) {
    double kept = Math.max(1, Math.min(distinct, survivors(distinct, rows, share)));
    double originRows = Math.max(kept, survivors(origin.keptRows(), rows, share));
    Origin thinner = new Origin(origin.id(), origin.allRows(), originRows);
    return new ColumnProfile(kept, domain, nullShare, width, thinner);
  }

  /** A value is lost only if all of its rows are. */
  private static double survivors(double values, double rows, double share) {
    return share >= 1
        ? values
        : Math.min(values, rows) * -Math.expm1(Math.max(1, rows / values) * Math.log1p(-share));
  }
}
