package dev.skep.udfs.system;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Constant;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The lines of the local file that one call of {@code in_file} names. */
public final class FileLines {
  private @Nullable Set<Text> lines;

  /** The file is read at the first row, so that an empty task does not need it. */
  public FileLines(CallSite site) {}

  @Builtin(
      name = "in_file",
      usage = "in_file(text, path)",
      help =
          "Whether the text is a whole line of a local UTF-8 file. On a cluster, ship the file with ADD FILE.",
      example = "in_file(NULL, 'names.txt')",
      result = "NULL")
  public static boolean contains(FileLines file, Text text, @Constant Text path) {
    if (file.lines == null) {
      file.lines = read(path.toString());
    }
    return file.lines.contains(text);
  }

  private static Set<Text> read(String name) {
    try {
      Path path = Path.of(name);
      // A file that was shipped to a task lies in its working directory.
      Path found = Files.exists(path) ? path : path.getFileName();
      return new String(Files.readAllBytes(found), StandardCharsets.UTF_8)
          .lines()
          .map(Text::of)
          .collect(Collectors.toSet());
    } catch (IOException | InvalidPathException e) {
      throw new SkepException(
          "The function in_file cannot read the file "
              + name
              + "; on a cluster, ship it with ADD FILE",
          e);
    }
  }
}
