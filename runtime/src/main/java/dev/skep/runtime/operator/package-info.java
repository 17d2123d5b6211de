/** The ordinary classes that generated code drives: hash tables, groupings, sorts and the like. */
@NullMarked
package dev.skep.runtime.operator;

import org.jspecify.annotations.NullMarked;
