package dev.skep.compiler.syntax.tree;

import dev.skep.runtime.catalog.Constraint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint, whether it was written beside a column or alone.
 *
 * @param detail as in {@link Constraint}
 */
public record ConstraintDeclaration(
    Position position,
    @Nullable String name,
    Constraint.Kind kind,
    List<Name> columns,
    String detail,
    boolean enabled) {}
