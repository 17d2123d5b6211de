package dev.skep.runtime.commit;

import dev.skep.udfs.SkepException;

/**
 * Another client changed what a statement relied on. Nothing was changed; running it again is safe.
 */
public final class ConflictException extends SkepException {
  private static final long serialVersionUID = 1L;

  /**
   * Reports a conflict.
   *
   * @param what what changed, such as {@code the definition of default.t}
   */
  public ConflictException(String what) {
    super(
        "Conflict: "
            + what
            + " changed while this statement ran; it has changed nothing, so run it again");
  }
}
