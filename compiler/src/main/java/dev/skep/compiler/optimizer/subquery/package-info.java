/**
 * Turns subqueries into joins. Correlated conditions are pulled up to become the join's; where they
 * cannot be, the subquery is joined with the distinct outer values first.
 */
@NullMarked
package dev.skep.compiler.optimizer.subquery;

import org.jspecify.annotations.NullMarked;
