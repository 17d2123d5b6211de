/**
 * Rewrites a logical plan into a cheaper one that gives the same rows. {@code Optimizer} lists the
 * rules in order. Uses the plan and estimates.
 */
@NullMarked
package dev.skep.compiler.optimizer;

import org.jspecify.annotations.NullMarked;
