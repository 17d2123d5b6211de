/**
 * From an optimized logical plan to MapReduce jobs, a wave at a time. Each operator is lowered to
 * steps on the flows of its input, until one needs a shuffle that its input's job cannot give; the
 * rows are stored there, and the rest of the plan waits for the next wave. Touches no files.
 */
@NullMarked
package dev.skep.compiler.jobs;

import org.jspecify.annotations.NullMarked;
