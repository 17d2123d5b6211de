/** The files that tasks read and write: a table's through its format, and rows between jobs. */
@NullMarked
package dev.skep.runtime.files;

import org.jspecify.annotations.NullMarked;
