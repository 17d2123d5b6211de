/**
 * Typed scalar expressions, and the calls of aggregate and window functions. Logical plans and job
 * specifications both hold them. Uses only the udfs module.
 */
@NullMarked
package dev.skep.runtime.expression;

import org.jspecify.annotations.NullMarked;
