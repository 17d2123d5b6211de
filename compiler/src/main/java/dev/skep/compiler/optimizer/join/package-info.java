/** Rules that choose by cost: the order of joins, and what is worth doing below them. */
@NullMarked
package dev.skep.compiler.optimizer.join;

import org.jspecify.annotations.NullMarked;
