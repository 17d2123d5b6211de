package dev.skep.driver.statistics;

/** The samples that a session has taken. */
public final class SampleCache {}
