package dev.skep.udfs.encoding;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.value.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;

/** Reads the packed messages that a Hive Metastore keeps in its log of notifications. */
public final class CompressedMessages {
  /** A small input can unpack to any size, so it is held to the limit of a line. */
  private static final int MAX_MEGABYTES = 64;

  private CompressedMessages() {}

  @Builtin(
      name = "deserialize",
      usage = "deserialize(text, 'gzip')",
      help =
          "The message that the text holds, compressed with gzip and then written in Base64. It may have up to 64 MB.",
      example = "deserialize('H4sIAAAAAAAAAyvOTi0AAHEaw1QEAAAA', 'gzip')",
      result = "skep")
  public static Text deserialize(Text text, Text format) {
    if (!format.toString().regionMatches(true, 0, "gzip", 0, "gzip".length())) {
      throw new SkepException("The function deserialize knows only the format gzip, not " + format);
    }
    try (InputStream in =
        new GZIPInputStream(
            Base64.getDecoder()
                .wrap(new ByteArrayInputStream(text.bytes(), text.offset(), text.length())))) {
      byte[] message = in.readNBytes(MAX_MEGABYTES << 20);
      if (in.read() >= 0) {
        throw new SkepException(
            "The function deserialize has met a message of more than " + MAX_MEGABYTES + " MB");
      }
      return Text.of(message);
    } catch (IOException e) {
      throw new SkepException(
          "The function deserialize was given text that is not gzip in Base64", e);
    }
  }
}
