/** The names that a clause can see, and the columns that they stand for. Uses only expressions. */
@NullMarked
package dev.skep.compiler.analysis.scope;

import org.jspecify.annotations.NullMarked;
