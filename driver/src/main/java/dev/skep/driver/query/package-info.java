/** The commands that run jobs: queries, inserts, CREATE TABLE AS, and EXPLAIN of these. */
@NullMarked
package dev.skep.driver.query;

import org.jspecify.annotations.NullMarked;
