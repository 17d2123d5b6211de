package dev.skep.compiler.syntax.tree;

/** CREATE TABLE with a query that supplies its columns and rows. */
public record CreateTableAs(Position position, CreateTable definition, Query query)
    implements Statement {}
