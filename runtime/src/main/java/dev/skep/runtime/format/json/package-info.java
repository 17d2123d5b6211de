/**
 * One JSON object to a line: the JsonSerDes. Uses lines, fields and the JSON reader of the
 * functions.
 */
@NullMarked
package dev.skep.runtime.format.json;

import org.jspecify.annotations.NullMarked;
