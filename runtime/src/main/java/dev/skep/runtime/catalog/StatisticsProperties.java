package dev.skep.runtime.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The properties that describe a table's rows and define nothing. */
public final class StatisticsProperties {
  private static final Set<String> KEYS =
      Set.of(
          "numRows",
          "numFiles",
          "totalSize",
          "rawDataSize",
          "COLUMN_STATS_ACCURATE",
          "transient_lastDdlTime");

  /** What the keys of Skep's own statistics start with. */
  public static final String PREFIX = "skep.statistics";

  private StatisticsProperties() {}

  /** The key of one figure of a column, such as its {@code min}. */
  public static String columnKey(String column, String figure) {
    return PREFIX + "." + column + "." + figure;
  }

  public static Table without(Table table) {
    return table.withProperties(without(table.properties()));
  }

  public static Partition without(Partition partition) {
    return partition.withProperties(without(partition.properties()));
  }

  private static Map<String, String> without(Map<String, String> properties) {
    Map<String, String> rest = new HashMap<>(properties);
    rest.keySet().removeIf(key -> KEYS.contains(key) || key.startsWith(PREFIX));
    return rest;
  }
}
