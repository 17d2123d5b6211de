/** Rules that decide which parts of a plan run once for several readers. */
@NullMarked
package dev.skep.compiler.optimizer.sharing;

import org.jspecify.annotations.NullMarked;
