/**
 * The warehouse as statements see it: a snapshot to read, and changes that commit whole or not at
 * all. May use {@code runtime.catalog}, {@code runtime.fs} and {@code runtime.json}.
 */
@NullMarked
package dev.skep.runtime.warehouse;

import org.jspecify.annotations.NullMarked;
