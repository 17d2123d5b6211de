/**
 * The commands that define databases, tables, partitions, views and macros. Each checks its
 * statement and tells the transaction what to change; none touches a file. Uses {@code
 * driver.session}.
 */
@NullMarked
package dev.skep.driver.ddl;

import org.jspecify.annotations.NullMarked;
