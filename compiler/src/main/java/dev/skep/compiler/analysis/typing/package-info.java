/**
 * Builds typed expressions from typed operands by Hive's rules, with every coercion spelled out and
 * every constant part folded. Knows nothing of names or clauses: a mistake is a {@code
 * SkepException}, to which the caller adds its position.
 */
@NullMarked
package dev.skep.compiler.analysis.typing;

import org.jspecify.annotations.NullMarked;
