/**
 * The table functions, which make rows of one row's values. Uses types, values and the registry's
 * annotations.
 */
@NullMarked
package dev.skep.udfs.table;

import org.jspecify.annotations.NullMarked;
