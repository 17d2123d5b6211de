/**
 * The logical plan: what a statement computes, with no word on jobs. Uses expressions and the
 * catalog's values.
 */
@NullMarked
package dev.skep.compiler.plan;

import org.jspecify.annotations.NullMarked;
