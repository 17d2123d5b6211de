package dev.skep.runtime.commit;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.skep.runtime.json.Json;
import dev.skep.runtime.place.FileFailure;
import dev.skep.runtime.place.Place;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The JSON of the files that Skep keeps in a warehouse. Each has a {@code version}. */
public final class StoredFormat {
  /** The newest version that this release reads, and the one that it writes. */
  public static final int VERSION = 1;

  /** A file's content. */
  public interface Versioned {
    int version();
  }

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Header(int version) {}

  private @Nullable Json json;

  /** Made at first use, which spares statements that read no file its start-up. */
  private synchronized Json json() {
    if (json == null) {
      json = new Json();
    }
    return json;
  }

  public byte[] write(Versioned content) {
    return json().write(content);
  }

  /** Reads the bytes of a file, refusing one that is damaged or comes from a later release. */
  public <T extends Versioned> T read(byte[] bytes, Class<T> type, Place file) {
    try {
      requireKnown(json().read(bytes, Header.class).version(), file);
      return json().read(bytes, type);
    } catch (IOException e) {
      throw new FileFailure("The file " + file + " is damaged; mend or remove it", e);
    }
  }

  static void requireKnown(long version, Place holder) {
    if (version > VERSION) {
      throw new SkepException(
          holder
              + " has format version "
              + version
              + ", and this Skep reads versions up to "
              + VERSION
              + "; use a newer Skep");
    }
  }
}
