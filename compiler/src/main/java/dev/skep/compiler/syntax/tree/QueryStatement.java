package dev.skep.compiler.syntax.tree;

/** A query whose rows go back to whoever asked. */
public record QueryStatement(Position position, Query query) implements Statement {}
