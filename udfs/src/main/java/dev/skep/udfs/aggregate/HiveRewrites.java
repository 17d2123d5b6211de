package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Environment;
import java.util.HashMap;
import java.util.Map;

/**
 * Hive's optimizer rewrites averages and variances into sums, which changes their last digits. It
 * does so in groupings unless it is switched off, and never in windows.
 */
public final class HiveRewrites {
  private static final String SETTING = "hive.cbo.enable";

  private HiveRewrites() {}

  static boolean applyAt(CallSite site) {
    return site.environment().flag(SETTING, true);
  }

  /** The same site, for states that compute as Hive does with no rewrite. */
  public static CallSite disabledAt(CallSite site) {
    Environment old = site.environment();
    Map<String, String> settings = new HashMap<>(old.settings());
    settings.put(SETTING, "false");
    Environment changed =
        new Environment(
            old.startMillis(), old.timeZone(), old.user(), old.database(), old.seed(), settings);
    return new CallSite(site.signature(), site.arguments(), changed, site.seed());
  }
}
