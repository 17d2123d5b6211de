/** The client's side of running jobs: splits, Hadoop's settings, submission, and waiting. */
@NullMarked
package dev.skep.runtime.launch;

import org.jspecify.annotations.NullMarked;
