/**
 * Skep's Java API: open a {@link dev.skep.driver.Session}, run statements, get their rows. Uses the
 * packages of commands below it, none of which uses this one.
 */
@NullMarked
package dev.skep.driver;

import org.jspecify.annotations.NullMarked;
