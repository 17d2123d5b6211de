package dev.skep.runtime.format;

/** How many values of a column became NULL for not fitting its type, and the first of them. */
public record UnreadableValues(
    String column,
    String type,
    long count,
    String firstFile,
    long firstOffset,
    String firstValue) {}
