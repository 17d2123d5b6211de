/** Functions that take URLs apart. Nothing is ever fetched. Uses regular expressions. */
@NullMarked
package dev.skep.udfs.url;

import org.jspecify.annotations.NullMarked;
