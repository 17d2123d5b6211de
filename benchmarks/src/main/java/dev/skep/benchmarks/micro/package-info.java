/** JMH benchmarks of the runtime's hot loops. Every score is the time for one row. */
@NullMarked
package dev.skep.benchmarks.micro;

import org.jspecify.annotations.NullMarked;
