/**
 * The hidden functions into which the compiler turns syntax that has no function of its own. Uses
 * types and the registry's annotations.
 */
@NullMarked
package dev.skep.udfs.lowering;

import org.jspecify.annotations.NullMarked;
