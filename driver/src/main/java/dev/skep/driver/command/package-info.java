/**
 * The session's own commands, which are not HiveQL and need no transaction: {@code set}, {@code
 * dfs}, {@code !} and the like. Uses {@code driver.session}.
 */
@NullMarked
package dev.skep.driver.command;

import org.jspecify.annotations.NullMarked;
