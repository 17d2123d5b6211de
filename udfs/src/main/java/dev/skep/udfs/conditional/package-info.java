/**
 * Functions that choose among values or stop a statement, and the help of the special forms. Uses
 * types, values and the registry's annotations.
 */
@NullMarked
package dev.skep.udfs.conditional;

import org.jspecify.annotations.NullMarked;
