/** Rules that drop rows earlier, and that draw conclusions from conditions. */
@NullMarked
package dev.skep.compiler.optimizer.filter;

import org.jspecify.annotations.NullMarked;
