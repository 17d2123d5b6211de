package dev.skep.udfs.registry;

/** Where in a query a function can stand. */
public enum FunctionKind {
  SCALAR,
  /** An aggregate, which can also stand before OVER. */
  AGGREGATE,
  WINDOW,
  TABLE,
  /** Called like a function, but turned into an expression by the compiler. It has only help. */
  SPECIAL_FORM
}
