/**
 * Learns about tables from their files: sizes and samples for the optimizer, and the figures that
 * ANALYZE TABLE records. Uses the warehouse and the formats.
 */
@NullMarked
package dev.skep.driver.statistics;

import org.jspecify.annotations.NullMarked;
