/** Runs a suite's workload on several engines, each as a process, and compares them. */
@NullMarked
package dev.skep.benchmarks.race;

import org.jspecify.annotations.NullMarked;
