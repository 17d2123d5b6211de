package dev.skep.compiler.syntax.tree;

import org.jspecify.annotations.Nullable;

/**
 * One key of an ordering.
 *
 * @param nullsFirst null if neither NULLS FIRST nor NULLS LAST was written
 */
public record SortItem(Expr value, boolean descending, @Nullable Boolean nullsFirst) {}
