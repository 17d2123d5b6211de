/**
 * SHOW and DESCRIBE, laid out as Hive's command line prints them, since scripts cut that text up.
 * They change nothing. Uses {@code driver.session}, and {@code driver.ddl} to look names up.
 */
@NullMarked
package dev.skep.driver.show;

import org.jspecify.annotations.NullMarked;
