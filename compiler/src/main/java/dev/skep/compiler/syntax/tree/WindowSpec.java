package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.expression.WindowFrame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER, or defines a named window. DISTRIBUTE BY is PARTITION BY here, SORT BY is
 * ORDER BY, and CLUSTER BY is both.
 *
 * @param base the named window that supplies whatever this one leaves out
 */
public record WindowSpec(
    Position position,
    @Nullable Name base,
    List<Expr> partitionBy,
    List<SortItem> orderBy,
    @Nullable WindowFrame frame) {}
