/** Rules that change how rows are grouped. */
@NullMarked
package dev.skep.compiler.optimizer.aggregate;

import org.jspecify.annotations.NullMarked;
