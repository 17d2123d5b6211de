/**
 * Functions of text, which work on its UTF-8 bytes, and the small tools that other functions of
 * text share. Uses types, values, casts and the registry's annotations.
 */
@NullMarked
package dev.skep.udfs.string;

import org.jspecify.annotations.NullMarked;
