/** ANALYZE TABLE, which records figures for DESCRIBE to show. No query's result depends on them. */
@NullMarked
package dev.skep.driver.analyze;

import org.jspecify.annotations.NullMarked;
