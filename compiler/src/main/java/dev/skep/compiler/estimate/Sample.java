package dev.skep.compiler.estimate;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table, taken as short runs of neighbours from places spread over its files.
 *
 * @param runs each run's rows, as boxed values in the order of the scan's columns
 * @param totalRows about how many rows the files hold
 * @param whole whether these are all the rows
 */
public record Sample(List<List<@Nullable Object[]>> runs, double totalRows, boolean whole) {}
