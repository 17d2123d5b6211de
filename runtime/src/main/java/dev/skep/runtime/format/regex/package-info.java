/** Lines that a regular expression cuts into columns: RegexSerDe. Uses lines and fields. */
@NullMarked
package dev.skep.runtime.format.regex;

import org.jspecify.annotations.NullMarked;
