/**
 * Functions that read JSON, all through Jackson's streaming parser. Uses casts and the tools of the
 * string functions.
 */
@NullMarked
package dev.skep.udfs.json;

import org.jspecify.annotations.NullMarked;
