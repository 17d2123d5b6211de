/** From a script's text to syntax trees. Knows nothing of tables, functions or plans. */
@NullMarked
package dev.skep.compiler.syntax;

import org.jspecify.annotations.NullMarked;
