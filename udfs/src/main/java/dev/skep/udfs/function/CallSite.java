package dev.skep.udfs.function;

import java.util.List;

/**
 * One place where a function is called, in one task. A function prepares its constant arguments
 * from it, once.
 *
 * @param arguments as they arrive: of the signature's parameter types
 * @param seed differs by statement, call site and split, and is the same for a retried task
 */
public record CallSite(
    Signature signature, List<Argument> arguments, Environment environment, long seed) {}
