package dev.skep.udfs.system;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a statement can learn of its session and of itself. */
public final class SessionFacts {
  /** Scripts choose their syntax by this, so it is the version of Hive whose language Skep has. */
  private static final String HIVE_VERSION = "4.1.0";

  private SessionFacts() {}

  @Builtin(
      name = {"current_database", "current_schema"},
      usage = "current_database()",
      help = "The name of the database in use.",
      example = "current_database()",
      result = "default")
  public static Text database(CallSite site) {
    return Text.of(site.environment().database());
  }

  @Builtin(
      name = "current_catalog",
      usage = "current_catalog()",
      help = "The name of the one catalog, which is that of Hive's default one.",
      example = "current_catalog()",
      result = "hive")
  public static Text catalog() {
    return Text.of("hive");
  }

  @Builtin(
      name = "current_user",
      usage = "current_user()",
      help = "The name of the user who runs the statement.",
      example = "current_user()",
      result = "")
  public static Text user(CallSite site) {
    return Text.of(site.environment().user());
  }

  @Builtin(
      name = "current_groups",
      usage = "current_groups()",
      help = "The groups that the operating system has the user in.",
      example = "current_groups()",
      result = "")
  public static List<Text> groups(Groups groups) {
    return groups.names;
  }

  @Builtin(
      name = "logged_in_user",
      usage = "logged_in_user()",
      help =
          "The user who logged in to a server. Always NULL, as in Hive's command line: Skep has no server.",
      example = "logged_in_user()",
      result = "NULL")
  public static @Nullable Text loggedInUser() {
    return null;
  }

  @Builtin(
      name = "current_authorizer",
      usage = "current_authorizer()",
      help = "The class that checks privileges. Always NULL: the file system's permissions decide.",
      example = "current_authorizer()",
      result = "NULL")
  public static @Nullable Text authorizer() {
    return null;
  }

  @Builtin(
      name = {"version", "buildversion"},
      usage = "version()",
      help =
          "The version of Hive whose answers Skep gives, in Hive's form, with skep as the revision.",
      example = "version()",
      result = "4.1.0 rskep")
  public static Text version() {
    return Text.of(HIVE_VERSION + " rskep");
  }

  @Builtin(
      name = "typeof",
      usage = "typeof(x)",
      help = "The name of the value's type.",
      example = "typeof(array(1.5))",
      result = "array<decimal(2,1)>")
  public static Text typeOf(CallSite site, @Nullable Object value) {
    return Text.of(site.signature().parameterTypes().get(0).toString());
  }

  /** The user's groups, asked for as Hadoop does by default: Java has no call that names them. */
  public static final class Groups {
    private final List<Text> names;

    public Groups(CallSite site) {
      ProcessBuilder command = new ProcessBuilder("id", "-Gn", "--", site.environment().user());
      try (InputStream in =
          command.redirectError(ProcessBuilder.Redirect.DISCARD).start().getInputStream()) {
        String line = new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        names = line.isEmpty() ? List.of() : Stream.of(line.split(" ")).map(Text::of).toList();
      } catch (IOException e) {
        throw new SkepException("Cannot list the user's groups: " + e.getMessage(), e);
      }
    }
  }
}
