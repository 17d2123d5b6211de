/** What a rule is, and what it is given to work with. Uses the plan and estimates. */
@NullMarked
package dev.skep.compiler.optimizer.rule;

import org.jspecify.annotations.NullMarked;
