/** Turns Skep's records into JSON and back. May use {@code udfs.type}. */
@NullMarked
package dev.skep.runtime.json;

import org.jspecify.annotations.NullMarked;
