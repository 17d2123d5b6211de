package dev.skep.benchmarks.race;

/** What one statement took, and what it gave. */
record Outcome(double seconds, long jobs, Answer answer) {}
