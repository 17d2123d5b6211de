package dev.skep.runtime.spec;

import java.util.List;

/**
 * A file of rows between two jobs.
 *
 * @param entryPoints the ascending offsets at which a reader may start, the first of them zero
 */
public record StoredFile(String path, long rows, long bytes, List<Long> entryPoints) {
  /** The first entry point at or after the offset, or else the end of the file. */
  public long entryPointFrom(long offset) {
    return entryPoints.stream().filter(point -> point >= offset).findFirst().orElse(bytes);
  }
}
