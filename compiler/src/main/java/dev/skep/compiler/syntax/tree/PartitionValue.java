package dev.skep.compiler.syntax.tree;

import org.jspecify.annotations.Nullable;

/**
 * One entry of a PARTITION clause.
 *
 * @param value null if only the column is named
 */
public record PartitionValue(Name column, @Nullable Expr value) {}
