/**
 * Skep's own file systems, and the listing and opening of data files on any Hadoop file system. May
 * use {@code runtime.catalog}.
 */
@NullMarked
package dev.skep.runtime.fs;

import org.jspecify.annotations.NullMarked;
