package dev.skep.compiler.syntax.tree;

/** A place in a statement's text. Lines count from one; columns, in code points, from zero. */
public record Position(int line, int column) {}
