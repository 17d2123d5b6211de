/**
 * Turns a pipeline of steps into a Java class, and compiles it with Janino. The class is thin: it
 * evaluates expressions and moves values, and calls ordinary classes for the rest. No text of a
 * user's enters the source, as every constant but a number is handed to the instance as an object.
 */
@NullMarked
package dev.skep.runtime.codegen;

import org.jspecify.annotations.NullMarked;
