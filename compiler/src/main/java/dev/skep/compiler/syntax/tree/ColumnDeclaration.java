package dev.skep.compiler.syntax.tree;

import dev.skep.udfs.type.DataType;
import org.jspecify.annotations.Nullable;

/**
 * A column in a CREATE or an ALTER statement.
 *
 * @param type null where a query supplies it: in a view, and in CREATE TABLE AS
 */
public record ColumnDeclaration(Name name, @Nullable DataType type, @Nullable String comment) {}
