package dev.skep.runtime.script;

import dev.skep.udfs.SkepException;

/**
 * A program of TRANSFORM did not start or did not succeed, which it may on another attempt or node.
 */
public final class ProgramFailedException extends SkepException {
  private static final long serialVersionUID = 1L;

  ProgramFailedException(String message) {
    super(message);
  }
}
