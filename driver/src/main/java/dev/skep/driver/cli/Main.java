package dev.skep.driver.cli;

import dev.skep.driver.ScriptText;
import dev.skep.driver.Session;
import dev.skep.driver.StatementFailure;
import dev.skep.driver.Status;
import dev.skep.udfs.SkepException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;
import picocli.CommandLine;

/** The {@code skep} command. */
public final class Main {
  private static final int FAILURE = 1;
  private static final int WRONG_USAGE = 2;

  /** What a shell reports of a program that wrote to a pipe with no reader. */
  private static final int CLOSED_PIPE = 141;

  private final Options options;
  private final Session session;
  private final PrintStream messages;
  private final ResultStream results;

  private Main(Options options, Session session, PrintStream messages) {
    this.options = options;
    this.session = session;
    this.messages = messages;
    this.results = new ResultStream(new FileOutputStream(FileDescriptor.out), session::cancel);
  }

  public static void main(String[] arguments) {
    WarmUp.start();
    System.exit(
        run(
            arguments,
            new PrintStream(
                new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8)));
  }

  private static int run(String[] arguments, PrintStream messages) {
    try {
      Options options = Options.parse(arguments);
      if (options.help || options.version) {
        System.out.print(
            options.help
                ? Options.usage()
                : "Skep " + Main.class.getPackage().getImplementationVersion() + "\n");
        return 0;
      }
      Logging.configure(options.settings.get("hive.root.logger"));
      try (Session session = Installation.openSession(options)) {
        return new Main(options, session, messages).run();
      }
    } catch (CommandLine.ParameterException e) {
      messages.println("FAILED: " + e.getMessage() + "; skep --help lists the options");
      return WRONG_USAGE;
    } catch (IOException | RuntimeException | Error e) {
      messages.println(StatementFailure.of(e).report());
      return FAILURE;
    }
  }

  private int run() throws IOException {
    // Ctrl-C and kill end here. The session must close before Hadoop closes its file systems.
    ShutdownHookManager.get()
        .addShutdownHook(
            this::closeSession, FileSystem.SHUTDOWN_HOOK_PRIORITY + 1, 1, TimeUnit.MINUTES);
    Status status = prepare();
    if (status == Status.SUCCEEDED) {
      status = runInput(new Printer(session, results, messages, options.verbose, false));
    }
    Optional<IOException> lostOutput = results.failure();
    if (lostOutput.isEmpty()) {
      return status == Status.SUCCEEDED || status == Status.QUIT ? 0 : FAILURE;
    }
    if ("Broken pipe".equals(lostOutput.get().getMessage())) {
      return CLOSED_PIPE;
    }
    throw new SkepException("Cannot write the results: " + lostOutput.get().getMessage());
  }

  /** Does, in silence, what the flags and the init files ask for before the first statement. */
  private Status prepare() {
    List<ScriptText> scripts = new ArrayList<>();
    if (options.database != null) {
      scripts.add(ScriptText.of("use `" + options.database.replace("`", "``") + "`"));
    }
    options.files.forEach(name -> scripts.add(adding("file", name)));
    options.jars.forEach(name -> scripts.add(adding("jar", name)));
    options.archives.forEach(name -> scripts.add(adding("archive", name)));
    for (String name : options.initFiles.isEmpty() ? Installation.initFiles() : options.initFiles) {
      scripts.add(session.read(name));
    }
    Printer printer = new Printer(session, results, messages, false, true);
    for (ScriptText script : scripts) {
      Status status = session.run(script, printer);
      if (status != Status.SUCCEEDED) {
        return status;
      }
    }
    return Status.SUCCEEDED;
  }

  private static ScriptText adding(String kind, String name) {
    return ScriptText.of("add " + kind + " '" + name.replace("'", "'\"'\"'") + "'");
  }

  @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
  private Status runInput(Printer printer) throws IOException {
    if (options.statements != null) {
      return session.run(ScriptText.of(options.statements), printer);
    }
    if (options.file != null) {
      return session.run(session.read(options.file), printer);
    }
    if (System.console() == null) {
      return PipedScript.run(System.in, session, printer);
    }
    new Prompt(session, printer).run();
    return Status.QUIT;
  }

  private void closeSession() {
    try {
      session.close();
    } catch (IOException | RuntimeException e) {
      messages.println(StatementFailure.of(e).report());
    }
  }
}
