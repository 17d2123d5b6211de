/**
 * From a syntax tree to a logical plan: resolves names, gives each expression its type and finds a
 * statement's mistakes. Makes no choice of how anything runs. Uses the syntax, the plan, the
 * catalog's values and the function registry.
 */
@NullMarked
package dev.skep.compiler.analysis;

import org.jspecify.annotations.NullMarked;
