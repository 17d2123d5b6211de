package dev.skep.runtime.catalog;

/**
 * A view's query.
 *
 * @param database where the query's unqualified table names are looked up
 */
public record ViewDefinition(String query, String database) {}
