package dev.skep.runtime.fs;

import dev.skep.runtime.place.Place;
import dev.skep.udfs.SkepException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Knows the table formats whose directories hold deleted and replaced rows too, so that reading
 * them as plain files would give wrong answers.
 */
public final class ForeignLayouts {
  private ForeignLayouts() {}

  /** Refuses a directory if any of these paths under it belongs to such a format. */
  public static void refuse(Place directory, Collection<String> relativePaths) {
    for (String path : relativePaths) {
      String format = formatOf(path);
      if (format != null) {
        throw new SkepException(
            directory
                + " holds "
                + format
                + " table (it has "
                + path
                + "), which cannot be used as plain files; export it to a plain table with an engine that reads that format");
      }
    }
  }

  private static @Nullable String formatOf(String path) {
    String[] steps = path.split("/", -1);
    for (int i = 0; i < steps.length; i++) {
      String step = steps[i];
      boolean last = i == steps.length - 1;
      if (step.equals("_delta_log")) {
        return "a Delta Lake";
      } else if (step.startsWith(".hoodie")) {
        return "a Hudi";
      } else if (!last && step.equals("metadata") && steps[i + 1].contains(".metadata.json")) {
        return "an Iceberg";
      } else if (step.equals("_orc_acid_version") || (!last && isAcidDirectory(step))) {
        return "a transactional (ACID)";
      }
    }
    return null;
  }

  private static boolean isAcidDirectory(String name) {
    return (name.startsWith("base_") || name.contains("delta_"))
        && name.matches("(base_\\d{7,}|(delete_)?delta_\\d{7,}_\\d{7,}(_\\d+)?)(_v\\d+)?");
  }
}
