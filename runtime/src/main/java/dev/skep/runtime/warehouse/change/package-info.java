/**
 * What each kind of statement does to a draft of the warehouse, and what it refuses. May use {@code
 * runtime.warehouse.store} and what that uses, and {@code runtime.fs}.
 */
@NullMarked
package dev.skep.runtime.warehouse.change;

import org.jspecify.annotations.NullMarked;
