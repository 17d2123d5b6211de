/** Rules that carry fewer columns, and compute them later. */
@NullMarked
package dev.skep.compiler.optimizer.column;

import org.jspecify.annotations.NullMarked;
