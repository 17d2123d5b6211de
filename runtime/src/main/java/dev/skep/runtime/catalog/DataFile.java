package dev.skep.runtime.catalog;

/**
 * A file of rows, as it was listed.
 *
 * @param path its URI, which is never a pattern
 * @param identity tells this file from a later one of the same name
 */
public record DataFile(String path, long length, String identity) {}
