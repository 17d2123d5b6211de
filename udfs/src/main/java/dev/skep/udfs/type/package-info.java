/** HiveQL's data types and the rules that relate them. Uses nothing else in Skep but its errors. */
@NullMarked
package dev.skep.udfs.type;

import org.jspecify.annotations.NullMarked;
