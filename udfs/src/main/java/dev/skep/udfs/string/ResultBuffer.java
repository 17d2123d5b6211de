package dev.skep.udfs.string;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;

/** Where one call site builds its result, which holds until its next call. */
public class ResultBuffer {
  /** The most bytes that a function makes by repeating its input. */
  static final int MAX_REPEATED_BYTES = 64 << 20;

  private final ByteSink out = new ByteSink();
  private final Text view = new Text();
  private final String function;

  public ResultBuffer(CallSite site) {
    function = site.signature().name();
  }

  public final ByteSink begin() {
    out.clear();
    return out;
  }

  /** Begins a result whose size a number in the query decides, and so may be absurd. */
  final ByteSink begin(long size) {
    if (size > MAX_REPEATED_BYTES) {
      throw new SkepException(
          "The result of "
              + function
              + " would have "
              + size
              + " bytes, more than the limit of 64 MB");
    }
    return begin();
  }

  public final Text finish() {
    return out.viewIn(view);
  }
}
