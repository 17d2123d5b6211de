package dev.skep.driver.ddl;

import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import java.util.List;

/** Hive's rule on which types a table's columns may change to while its files stay as they are. */
final class TypeChanges {
  private static final String SETTING = "hive.metastore.disallow.incompatible.col.type.changes";

  /** Each of these may become any later one. */
  private static final List<String> NUMBERS =
      List.of("tinyint", "smallint", "int", "bigint", "decimal", "float", "double");

  private TypeChanges() {}

  /** Compares the columns place by place, since that is how a file's fields are matched. */
  static void check(
      List<ColumnDefinition> before, List<ColumnDefinition> after, Environment environment) {
    if (!environment.flag(SETTING, environment.flag("metaconf:" + SETTING, true))) {
      return;
    }
    for (int i = 0; i < Math.min(before.size(), after.size()); i++) {
      DataType from = before.get(i).type();
      DataType to = after.get(i).type();
      if (!isAllowed(from, to)) {
        throw new SkepException(
            "The column %s would read as %s what was written as %s, which is incompatible; to allow it, set %s=false"
                .formatted(after.get(i).name(), to, from, SETTING));
      }
    }
  }

  private static boolean isAllowed(DataType from, DataType to) {
    if (baseName(from).equals(baseName(to))) {
      return true;
    }
    if (TypeFamilies.isText(to)) {
      return TypeFamilies.isText(from)
          || TypeFamilies.isNumeric(from)
          || TypeFamilies.isDateTime(from);
    }
    if (TypeFamilies.isText(from)) {
      return to == PrimitiveType.DOUBLE || to instanceof DecimalType;
    }
    return TypeFamilies.isNumeric(from)
        && NUMBERS.indexOf(baseName(from)) < NUMBERS.indexOf(baseName(to));
  }

  /** The type's name without its parameters. */
  private static String baseName(DataType type) {
    return type.toString().split("[(<]", 2)[0];
  }
}
