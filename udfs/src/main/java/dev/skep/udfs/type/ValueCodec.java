package dev.skep.udfs.type;

import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import org.jspecify.annotations.Nullable;

/** A compact and lossless binary form of boxed values, NULL among them. */
public final class ValueCodec {
  private ValueCodec() {}

  public static void write(DataType type, @Nullable Object value, ByteSink out) {
    throw new UnsupportedOperationException();
  }

  /** Reads a value that owns its bytes. */
  public static @Nullable Object read(DataType type, ByteSource in) {
    throw new UnsupportedOperationException();
  }
}
