package dev.skep.driver;

import dev.skep.compiler.syntax.ScriptSplitter;
import dev.skep.compiler.syntax.ScriptSplitter.Piece;
import dev.skep.driver.command.DfsCommand;
import dev.skep.driver.command.ProgramCommand;
import dev.skep.driver.command.ResourceCommand;
import dev.skep.driver.command.SessionCommand;
import dev.skep.driver.command.SetCommand;
import dev.skep.driver.session.Cancellation;
import dev.skep.driver.session.Output;
import dev.skep.driver.session.SessionState;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/** One run of a script, and of the scripts that it reads with {@code source}. */
final class ScriptRunner {
  private static final int MAX_SOURCE_DEPTH = 40;

  private final SessionState state;
  private final StatementRunner statements;
  private final Listener listener;
  private final Cancellation cancellation;
  private int sourceDepth;

  ScriptRunner(
      SessionState state,
      StatementRunner statements,
      Listener listener,
      Cancellation cancellation) {
    this.state = state;
    this.statements = statements;
    this.listener = listener;
    this.cancellation = cancellation;
  }

  Status run(ScriptText script) {
    Status status = Status.SUCCEEDED;
    for (Piece piece : ScriptSplitter.split(script.text())) {
      status = run(piece, script);
      if (!status.goesOn(state.settings())) {
        break;
      }
    }
    return status;
  }

  private Status run(Piece piece, ScriptText script) {
    long start = System.nanoTime();
    String text = piece.text();
    try {
      listener.started(text, piece.command());
      cancellation.check();
      if (text.indexOf('\uFFFD') >= 0) {
        listener.notice("This statement has bytes that are not UTF-8; save the script as UTF-8");
      }
      text = state.variables().substitute(text);
      StatementOutput output = new StatementOutput(listener, state.settings(), cancellation);
      Status status = Status.SUCCEEDED;
      if (piece.command()) {
        status = runCommand(SessionCommand.parse(text), output);
      } else {
        statements.run(text, output, cancellation);
      }
      listener.succeeded(output.rows(), Duration.ofNanos(System.nanoTime() - start));
      return status;
    } catch (IOException | RuntimeException | Error e) {
      LoggerFactory.getLogger(ScriptRunner.class).warn("A statement failed", e);
      listener.failed(StatementFailure.of(e, text, script, piece.line()));
      return cancellation.isRequested() ? Status.CANCELLED : Status.FAILED;
    }
  }

  private Status runCommand(SessionCommand command, Output output) throws IOException {
    switch (command.verb()) {
      case "quit", "exit" -> {
        return Status.QUIT;
      }
      case "source" -> {
        return source(command);
      }
      case "set" -> new SetCommand(state, output).set(command.rest());
      case "reset" -> new SetCommand(state, output).reset(command.words());
      case "dfs" ->
          new DfsCommand(state.settings().configuration(), output, cancellation)
              .run(command.words(), listener.programOutput());
      case "!" -> ProgramCommand.run(command.rest(), listener.programOutput(), cancellation);
      default -> new ResourceCommand(state, output).run(command);
    }
    return Status.SUCCEEDED;
  }

  private Status source(SessionCommand command) {
    if (command.rest().isEmpty()) {
      throw new SkepException("source needs the name of a script, as in: source daily.hql;");
    }
    if (sourceDepth == MAX_SOURCE_DEPTH) {
      throw new SkepException(
          "The script "
              + command.rest()
              + " sources itself, or scripts are sourced more than "
              + MAX_SOURCE_DEPTH
              + " deep");
    }
    ScriptText script =
        ScriptText.read(String.join(" ", command.words()), state.settings().configuration());
    sourceDepth++;
    try {
      return run(script);
    } finally {
      sourceDepth--;
    }
  }
}
