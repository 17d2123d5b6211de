/**
 * The Java forms of values that the JDK lacks, and the byte buffers they travel in. Knows no types.
 */
@NullMarked
package dev.skep.udfs.value;

import org.jspecify.annotations.NullMarked;
