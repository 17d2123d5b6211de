package dev.skep.udfs.conditional;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.value.Text;
import org.jspecify.annotations.Nullable;

/**
 * Functions that stop a statement. None counts as deterministic, so that the optimizer neither
 * calls one early nor moves it to rows that it was not written for.
 */
public final class Assertions {
  private Assertions() {}

  @Builtin(
      name = "assert_true",
      usage = "assert_true(condition)",
      help = "NULL if the condition is true. Otherwise the statement fails.",
      example = "assert_true(1 < 2)",
      result = "NULL",
      deterministic = false)
  @Sql("void")
  public static @Nullable Object assertTrue(@Nullable Boolean condition) {
    if (condition == null || !condition) {
      throw new SkepException(
          "The assertion failed: the condition of assert_true is "
              + (condition == null ? "NULL" : "false"));
    }
    return null;
  }

  @Builtin(
      name = "$fail",
      usage = "$fail(message)",
      help = "Fails the statement with the message.",
      example = "if(true, 1, $fail('not reached'))",
      result = "1",
      deterministic = false)
  @Sql("void")
  public static @Nullable Object fail(Text message) {
    throw new SkepException(message.toString());
  }
}
