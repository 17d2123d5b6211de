/**
 * Estimates of how many rows and bytes a plan gives, from file sizes and samples. They steer
 * choices between equivalent plans, and never a result. Uses the plan.
 */
@NullMarked
package dev.skep.compiler.estimate;

import org.jspecify.annotations.NullMarked;
