/**
 * Conversions between types, and the text forms of values, read and written as bytes. Uses types,
 * values and resolved functions.
 */
@NullMarked
package dev.skep.udfs.cast;

import org.jspecify.annotations.NullMarked;
