/**
 * Hive's hashes of values, bit for bit, which decide the buckets of its tables. Uses types, values
 * and the registry's annotations.
 */
@NullMarked
package dev.skep.udfs.bucketing;

import org.jspecify.annotations.NullMarked;
