/** What can be proved about plans and expressions by looking at them. Uses only the plan. */
@NullMarked
package dev.skep.compiler.optimizer.facts;

import org.jspecify.annotations.NullMarked;
