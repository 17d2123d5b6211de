/**
 * Runs the programs of TRANSFORM, MAP and REDUCE clauses. Uses the formats; knows nothing of jobs.
 */
@NullMarked
package dev.skep.runtime.script;

import org.jspecify.annotations.NullMarked;
