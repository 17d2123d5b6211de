package dev.skep.compiler.syntax;

import dev.skep.compiler.syntax.tree.StatementException;
import java.util.Optional;
import org.antlr.v4.runtime.DefaultErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/**
 * Ends a parse at its first mistake, with one line on what was found and what would have fitted.
 *
 * <p>By the time the parser fails it has left every optional clause behind, and expects little more
 * than the end. So the tokens that each choice would have taken are gathered on the way.
 */
final class SyntaxErrors extends DefaultErrorStrategy {
  private static final int MAX_QUOTED_LENGTH = 40;

  private final String text;
  private @Nullable Expectation previous;
  private @Nullable Expectation current;

  SyntaxErrors(String text) {
    this.text = text;
  }

  @Override
  public void sync(Parser parser) {
    ATN network = parser.getATN();
    expect(parser.getCurrentToken(), network.nextTokens(network.states.get(parser.getState())));
  }

  @Override
  public Token recoverInline(Parser parser) {
    throw new InputMismatchException(parser);
  }

  @Override
  public void reportError(Parser parser, RecognitionException failure) {
    Token found = failure.getOffendingToken();
    Expectation expectation = expect(found, expectedBy(failure, parser.getATN()));
    String message =
        Unsupported.refusal(text, found).orElseGet(() -> "Syntax error: " + explain(expectation));
    Token blamed = found.getType() == Token.EOF && previous != null ? previous.found() : found;
    throw new StatementException(Terminals.position(blamed), message);
  }

  private static IntervalSet expectedBy(RecognitionException failure, ATN network) {
    if (failure instanceof NoViableAltException choice
        && choice.getDeadEndConfigs() != null
        && !choice.getStartToken().equals(choice.getOffendingToken())) {
      IntervalSet tokens = new IntervalSet();
      for (ATNConfig deadEnd : choice.getDeadEndConfigs()) {
        tokens.addAll(network.nextTokens(deadEnd.state));
      }
      return tokens;
    }
    return failure.getExpectedTokens();
  }

  private Expectation expect(Token found, IntervalSet tokens) {
    if (current == null || !current.found().equals(found)) {
      previous = current;
      current = new Expectation(found, new IntervalSet());
    }
    current.tokens().addAll(tokens);
    return current;
  }

  private String explain(Expectation expectation) {
    Token found = expectation.found();
    if (found.getType() == HiveQlLexer.UNCLOSED) {
      return (found.getText().startsWith("/*") ? "this comment" : "this quote")
          + " is never closed";
    }
    // A misspelt keyword often passes for an alias, and the parser fails one word later.
    Optional<String> slip =
        expectation.slip().or(() -> previous == null ? Optional.empty() : previous.slip());
    return "unexpected " + describe(found) + slip.orElseGet(expectation::choices);
  }

  private static String describe(Token token) {
    if (token.getType() == Token.EOF) {
      return "end of the statement";
    }
    String written = token.getText();
    if (token.getType() == HiveQlLexer.STRAY && Character.isISOControl(written.charAt(0))) {
      return String.format("character U+%04X", written.codePointAt(0));
    }
    String line = written.lines().findFirst().orElse("");
    String shown = line.substring(0, Math.min(line.length(), MAX_QUOTED_LENGTH));
    shown += shown.length() < written.length() ? "..." : "";
    return token.getType() == HiveQlLexer.STRING ? "string " + shown : "'" + shown + "'";
  }
}
