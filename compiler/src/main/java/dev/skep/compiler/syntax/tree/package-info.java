/**
 * The syntax tree: what a statement says, with names not yet resolved. Every node has a position.
 */
@NullMarked
package dev.skep.compiler.syntax.tree;

import org.jspecify.annotations.NullMarked;
