package dev.skep.udfs.value;

import org.jspecify.annotations.Nullable;

/** A value of a union type: the position of its alternative, and the boxed value. */
public record UnionValue(int tag, @Nullable Object value) {}
