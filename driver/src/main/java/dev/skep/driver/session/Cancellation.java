package dev.skep.driver.session;

import dev.skep.udfs.SkepException;

/**
 * The user's request to stop a statement. A command that waits or loops calls {@link #check}. Its
 * thread is never interrupted, since an interrupt would break a commit in the middle.
 */
public final class Cancellation {
  private volatile boolean requested;

  public void request() {
    requested = true;
  }

  public boolean isRequested() {
    return requested;
  }

  /** Ends the statement with an exception if the user asked for that. */
  public void check() {
    if (requested) {
      throw new SkepException("The statement was cancelled");
    }
  }
}
