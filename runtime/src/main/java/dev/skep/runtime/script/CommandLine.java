package dev.skep.runtime.script;

import dev.skep.udfs.SkepException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the text after USING into a program and its arguments. No shell takes part. */
final class CommandLine {
  private CommandLine() {}

  /** The words of the command. A program that the directory holds is taken from there. */
  static List<String> resolve(String command, Path directory) {
    List<String> words = split(command);
    if (words.isEmpty()) {
      throw new SkepException("The command after USING is empty");
    }
    Path local = directory.resolve(words.get(0)).toAbsolutePath();
    if (Files.isRegularFile(local)) {
      words.set(0, local.toString());
    }
    return words;
  }

  /** As in Hive, spaces and quotes both end a word, and a backslash means nothing. */
  static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    char closing = ' ';
    int start = 0;
    for (int at = 0; at <= command.length(); at++) {
      char next = at < command.length() ? command.charAt(at) : closing;
      boolean opens = closing == ' ' && (next == '"' || next == '\'');
      if (opens || next == closing) {
        if (at > start) {
          words.add(command.substring(start, at));
        }
        start = at + 1;
        closing = opens ? next : ' ';
      }
    }
    return words;
  }

  /** The search path with the directory in front, for programs that the program starts. */
  static String searchPath(Path directory, @Nullable String inherited) {
    return directory.toAbsolutePath() + (inherited == null ? "" : File.pathSeparator + inherited);
  }
}
