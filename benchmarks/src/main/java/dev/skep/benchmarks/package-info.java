/** The command line of {@code bin/benchmark}. It joins a suite to a race. */
@NullMarked
package dev.skep.benchmarks;

import org.jspecify.annotations.NullMarked;
