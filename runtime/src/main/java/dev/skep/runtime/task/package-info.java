/**
 * What runs inside a job's tasks: Hadoop's mapper and reducer, which drive generated pipelines, and
 * the files through which a task learns its work and reports on it.
 */
@NullMarked
package dev.skep.runtime.task;

import org.jspecify.annotations.NullMarked;
