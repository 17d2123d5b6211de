/**
 * What all formats of text lines share: compression, encodings, headers and footers, splits, and
 * finding lines and delimiters a word at a time. Knows nothing of types.
 */
@NullMarked
package dev.skep.runtime.format.line;

import org.jspecify.annotations.NullMarked;
