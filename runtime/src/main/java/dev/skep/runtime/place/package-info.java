/**
 * The few file operations that the warehouse relies on, with one meaning on HDFS and on a local
 * disk. Hadoop's own {@code FileSystem} gives them different meanings. Uses no other package of the
 * runtime.
 */
@NullMarked
package dev.skep.runtime.place;

import org.jspecify.annotations.NullMarked;
