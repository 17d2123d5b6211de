/** LIKE, and the functions of regular expressions. Uses the tools of the string functions. */
@NullMarked
package dev.skep.udfs.pattern;

import org.jspecify.annotations.NullMarked;
