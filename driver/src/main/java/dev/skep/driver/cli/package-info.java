/**
 * The command line and its prompt, with Hive's flags and output. Uses Skep through its Java API.
 */
@NullMarked
package dev.skep.driver.cli;

import org.jspecify.annotations.NullMarked;
