/**
 * Quoted comma-separated values: RFC 4180, and the dialect of Hive's OpenCSVSerde. Uses lines and
 * fields.
 */
@NullMarked
package dev.skep.runtime.format.csv;

import org.jspecify.annotations.NullMarked;
