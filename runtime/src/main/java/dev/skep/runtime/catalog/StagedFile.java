package dev.skep.runtime.catalog;

import java.util.List;

/**
 * A finished file in a statement's scratch directory, waiting to be published.
 *
 * @param name the name it should have, such as {@code 000000_0}
 * @param dynamicValues the values of the partition columns that its rows supplied
 */
public record StagedFile(
    String path, String name, List<String> dynamicValues, long rows, long bytes) {}
