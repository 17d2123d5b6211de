package dev.skep.udfs.registry;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import java.util.List;

/**
 * Computes types that depend on a call's argument types or constants. An implementation is a public
 * class whose constructor takes nothing.
 */
public interface TypingRule {
  /**
   * The call's types.
   *
   * @param inferred what the overload's patterns give; its result is VOID if they leave it open
   * @param arguments as they were written, before any conversion
   * @throws SkepException if the function cannot take these arguments
   */
  Signature apply(Signature inferred, List<Argument> arguments);
}
