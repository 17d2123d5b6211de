package dev.skep.runtime.catalog;

import dev.skep.udfs.type.DataType;
import org.jspecify.annotations.Nullable;

/** A column as a table declares it. Its name is in lower case. */
public record ColumnDefinition(String name, DataType type, @Nullable String comment) {}
