package dev.skep.runtime.operator;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Text;

/** Keeps a borrowed text past its row, in a buffer that the next one reuses. */
public final class KeptText {
  private final ByteSink bytes = new ByteSink();
  private final Text view = new Text();

  public Text keep(Text text) {
    bytes.clear();
    bytes.writeBytes(text);
    return bytes.viewIn(view);
  }
}
