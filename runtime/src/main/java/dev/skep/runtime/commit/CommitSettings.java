package dev.skep.runtime.commit;

import dev.skep.udfs.SkepException;
import java.time.Duration;
import org.apache.hadoop.conf.Configuration;

/**
 * What a session may choose about commits.
 *
 * @param retention how long replaced and dropped files are kept
 * @param patience how long another's commit may stand still before it is taken for dead
 * @param repairOthers whether the unfinished commits of other users are repaired too
 */
public record CommitSettings(Duration retention, Duration patience, boolean repairOthers) {
  public static final String RETENTION = "skep.warehouse.retention.hours";
  public static final String PATIENCE = "skep.warehouse.patience.millis";
  public static final String REPAIR_OTHERS = "skep.warehouse.repair.others";

  public static CommitSettings of(Configuration settings) {
    return new CommitSettings(
        Duration.ofHours(count(settings, RETENTION, 24)),
        Duration.ofMillis(count(settings, PATIENCE, 15_000)),
        settings.getBoolean(REPAIR_OTHERS, false));
  }

  /** A setting that must be a whole number, and not negative. */
  public static int count(Configuration settings, String key, int byDefault) {
    String text = settings.getTrimmed(key, Integer.toString(byDefault));
    try {
      return (int)
          Math.min(Integer.MAX_VALUE, Integer.toUnsignedLong(Integer.parseUnsignedInt(text)));
    } catch (NumberFormatException e) {
      throw new SkepException(
          "The setting " + key + " must be a whole number from 0 up, not '" + text + "'", e);
    }
  }
}
