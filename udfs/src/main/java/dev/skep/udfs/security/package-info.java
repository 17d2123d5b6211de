/** Digests, encryption and masking. Uses the tools of the string functions. */
@NullMarked
package dev.skep.udfs.security;

import org.jspecify.annotations.NullMarked;
