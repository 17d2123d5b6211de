package dev.skep.compiler.estimate;

import dev.skep.compiler.plan.Scan;
import java.util.Optional;

/** What can be learned cheaply of the files behind a scan. */
public interface Statistics {
  /** The size of the files. */
  long bytes(Scan scan);

  /** A few rows with the scan's columns, or nothing if the files cannot be read. */
  Optional<Sample> sample(Scan scan);
}
