/**
 * The protocol by which files change whole or not at all, and the snapshots that readers take of
 * them. See {@code docs/warehouse.md}. May use {@code runtime.place}, {@code runtime.json} and the
 * names of {@code runtime.catalog}.
 */
@NullMarked
package dev.skep.runtime.commit;

import org.jspecify.annotations.NullMarked;
