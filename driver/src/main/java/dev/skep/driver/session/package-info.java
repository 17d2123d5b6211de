/**
 * What a session holds between statements, and what a command gets for one statement. Every package
 * of commands uses this one, and it uses none of them.
 */
@NullMarked
package dev.skep.driver.session;

import org.jspecify.annotations.NullMarked;
