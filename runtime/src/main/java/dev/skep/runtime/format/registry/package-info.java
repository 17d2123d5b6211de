/** Finds the format that a table declares. The one package that knows every format. */
@NullMarked
package dev.skep.runtime.format.registry;

import org.jspecify.annotations.NullMarked;
