/** Functions between bytes, numbers and their spellings. Uses the tools of the string functions. */
@NullMarked
package dev.skep.udfs.encoding;

import org.jspecify.annotations.NullMarked;
