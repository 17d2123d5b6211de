/** Arithmetic and bit operators. Uses types, values and the registry's annotations. */
@NullMarked
package dev.skep.udfs.operator;

import org.jspecify.annotations.NullMarked;
