package dev.skep.runtime.operator;

import dev.skep.udfs.SkepException;

/** A job's broadcasts outgrew their memory. The statement goes on with a plan that needs less. */
public final class BroadcastTooLargeException extends SkepException {
  private static final long serialVersionUID = 1L;

  public BroadcastTooLargeException() {
    super("The small side of a join does not fit in a task's memory");
  }
}
