package dev.skep.udfs.function;

import org.jspecify.annotations.Nullable;

/**
 * A resolved function that can stand before OVER.
 *
 * @param evaluatorClass the name of the class that computes it over a partition
 * @param aggregate the aggregate that this class applies to each frame, if it is one
 */
public record WindowFunction(
    Signature signature, String evaluatorClass, @Nullable AggregateFunction aggregate) {}
