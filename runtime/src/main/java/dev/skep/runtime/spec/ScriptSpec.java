package dev.skep.runtime.spec;

import dev.skep.runtime.catalog.StorageFormat;

/**
 * The program of a TRANSFORM, MAP or REDUCE clause.
 *
 * @param input how rows are written to the program
 * @param output how its lines are read back
 * @param lastColumnTakesRest whether the last output column takes the rest of each line
 */
public record ScriptSpec(
    String command, StorageFormat input, StorageFormat output, boolean lastColumnTakesRest) {}
