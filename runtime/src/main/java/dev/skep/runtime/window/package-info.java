/** Computes window functions over sorted rows, with partitions that spill to the local disk. */
@NullMarked
package dev.skep.runtime.window;

import org.jspecify.annotations.NullMarked;
