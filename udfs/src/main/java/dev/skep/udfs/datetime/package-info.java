/**
 * The date and time functions, and the patterns in which they read and write text. Uses casts,
 * types and values.
 */
@NullMarked
package dev.skep.udfs.datetime;

import org.jspecify.annotations.NullMarked;
