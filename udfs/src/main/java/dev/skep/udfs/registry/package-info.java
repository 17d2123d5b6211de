/**
 * The annotations that declare built-in functions, the index that the build makes from them, and
 * the resolution of a call against that index. Start at {@link dev.skep.udfs.registry.Builtin}.
 * Uses types and resolved functions, and reaches implementations only by name.
 */
@NullMarked
package dev.skep.udfs.registry;

import org.jspecify.annotations.NullMarked;
