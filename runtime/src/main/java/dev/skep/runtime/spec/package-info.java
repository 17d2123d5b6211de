/** What a job is to do, as immutable values that travel to its tasks as JSON. */
@NullMarked
package dev.skep.runtime.spec;

import org.jspecify.annotations.NullMarked;
