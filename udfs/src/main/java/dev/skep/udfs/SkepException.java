package dev.skep.udfs;

/**
 * A failure that a user can act on. Its message is the whole report: one line that names the cause,
 * the thing at fault and, where there is one, the way out. It is shown without a stack trace.
 */
public class SkepException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SkepException(String message) {
    super(message);
  }

  public SkepException(String message, Throwable cause) {
    super(message, cause);
  }
}
