package dev.skep.compiler.plan;

/** An operation with a case for each kind of operator. */
public interface PlanVisitor<R> {
  R visit(Scan scan);

  R visit(Values values);

  R visit(Shared shared);

  R visit(Materialized materialized);

  R visit(Filter filter);

  R visit(Project project);

  R visit(Aggregate aggregate);

  R visit(Expand expand);

  R visit(Window window);

  R visit(Generate generate);

  R visit(Script script);

  R visit(Sort sort);

  R visit(Limit limit);

  R visit(Distribute distribute);

  R visit(Join join);

  R visit(Subquery subquery);

  R visit(Union union);
}
