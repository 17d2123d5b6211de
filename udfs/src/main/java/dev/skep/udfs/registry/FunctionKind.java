package dev.skep.udfs.registry;

/** Where in a query a function can stand. */
public enum FunctionKind {
  SCALAR("a scalar function"),
  /** An aggregate, which can also stand before OVER. */
  AGGREGATE("an aggregate"),
  WINDOW("a window function"),
  TABLE("a table function"),
  /** Called like a function, but turned into an expression by the compiler. It has only help. */
  SPECIAL_FORM("a part of the language");

  private final String noun;

  FunctionKind(String noun) {
    this.noun = noun;
  }

  /** The kind as a sentence names it, with its article. */
  public String noun() {
    return noun;
  }
}
