/**
 * Functions that look outside their arguments: at the session, at local files and at Java's
 * library. Uses types, values, casts and the registry's annotations.
 */
@NullMarked
package dev.skep.udfs.system;

import org.jspecify.annotations.NullMarked;
