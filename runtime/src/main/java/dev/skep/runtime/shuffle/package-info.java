/**
 * Sorting of binary records by their keys' bytes, within a task and between tasks. Records travel
 * in sorted blocks, so Hadoop handles one of its own records for each block and not for each row.
 */
@NullMarked
package dev.skep.runtime.shuffle;

import org.jspecify.annotations.NullMarked;
