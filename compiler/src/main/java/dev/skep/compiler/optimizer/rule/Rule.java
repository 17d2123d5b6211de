package dev.skep.compiler.optimizer.rule;

import dev.skep.compiler.plan.QueryPlan;

/** One rewrite of a statement's plan, which leaves its rows as they are. */
public interface Rule {
  QueryPlan apply(QueryPlan query, RuleContext context);
}
