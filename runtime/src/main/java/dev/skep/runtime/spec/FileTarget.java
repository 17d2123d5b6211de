package dev.skep.runtime.spec;

import dev.skep.runtime.catalog.Storage;
import java.util.Map;

/**
 * The files that a {@link Step.Write} makes.
 *
 * @param name the table or directory, for people
 * @param properties the table's
 * @param export whether the files are a directory's, and so are written as asked even if a value
 *     would not read back
 */
public record FileTarget(
    String name, Storage storage, Map<String, String> properties, boolean export) {}
