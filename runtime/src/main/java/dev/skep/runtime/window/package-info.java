/**
 * Computes window functions over sorted rows: it finds partitions and frames, and holds the rows
 * that the functions can still reach, on the local disk if need be. Uses expressions and operators.
 */
@NullMarked
package dev.skep.runtime.window;

import org.jspecify.annotations.NullMarked;
