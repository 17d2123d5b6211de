/**
 * Turns the fields of a line into values and back, for all formats of text. Uses lines and casts.
 */
@NullMarked
package dev.skep.runtime.format.field;

import org.jspecify.annotations.NullMarked;
