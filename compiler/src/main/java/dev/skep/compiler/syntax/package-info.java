/**
 * From a script's text to syntax trees: ANTLR parses, and one builder for each clause makes the
 * nodes. Knows the names of types and file formats, and nothing of tables, functions or plans.
 */
@NullMarked
package dev.skep.compiler.syntax;

import org.jspecify.annotations.NullMarked;
