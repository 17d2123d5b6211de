/** What is measured: each suite's data and statements. It knows nothing of engines. */
@NullMarked
package dev.skep.benchmarks.suite;

import org.jspecify.annotations.NullMarked;
