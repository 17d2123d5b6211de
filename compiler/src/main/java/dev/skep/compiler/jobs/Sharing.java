package dev.skep.compiler.jobs;

import dev.skep.runtime.catalog.TableName;
import java.util.Set;

/**
 * What earlier drafts of a wave have shown about work that it can share.
 *
 * @param storedPlans the shared plans that must be stored, as some reader waits for a later wave
 * @param scannedTables the tables that the wave scans in any case
 */
record Sharing(Set<Integer> storedPlans, Set<TableName> scannedTables) {
  static final Sharing NONE = new Sharing(Set.of(), Set.of());
}
