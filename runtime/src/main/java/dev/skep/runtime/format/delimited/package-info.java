/** Hive's delimited text: LazySimpleSerDe and its variants. Uses lines and fields. */
@NullMarked
package dev.skep.runtime.format.delimited;

import org.jspecify.annotations.NullMarked;
