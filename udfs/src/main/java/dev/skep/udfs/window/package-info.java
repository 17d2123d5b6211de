/**
 * Window functions, and the ways of applying an aggregate to every frame of a partition. They see
 * rows only through {@link dev.skep.udfs.window.PartitionView}. Uses the aggregates.
 */
@NullMarked
package dev.skep.udfs.window;

import org.jspecify.annotations.NullMarked;
