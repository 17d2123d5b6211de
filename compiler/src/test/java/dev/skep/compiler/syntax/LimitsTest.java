package dev.skep.compiler.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.compiler.syntax.tree.Expr;
import dev.skep.compiler.syntax.tree.QueryStatement;
import dev.skep.compiler.syntax.tree.Statement;
import dev.skep.udfs.SkepException;
import java.util.concurrent.FutureTask;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class LimitsTest {
  /** Parses on a thread with a large stack, as a session does. */
  private static Statement parse(String text) throws Exception {
    FutureTask<Statement> task = new FutureTask<>(() -> StatementParser.parse(text));
    new Thread(null, task, "parser", 16 << 20).start();
    return task.get();
  }

  private static void assertLimit(int limit, IntFunction<String> statement, String refusal)
      throws Exception {
    assertThat(parse(statement.apply(limit))).isInstanceOf(QueryStatement.class);
    assertRefused(statement.apply(limit + 1), refusal);
  }

  private static void assertRefused(String statement, String refusal) {
    assertThatThrownBy(() -> parse(statement))
        .cause()
        .isInstanceOf(SkepException.class)
        .hasMessageContaining(refusal);
  }

  @Test
  void statementSize() throws Exception {
    assertLimit(10 << 20, size -> "select '" + "x".repeat(size - 9) + "'", "10 MB");
  }

  @Test
  void expressionDepth() throws Exception {
    assertLimit(1000, n -> "select " + "abs(".repeat(n) + "1" + ")".repeat(n), "1,000");
    assertLimit(1000, n -> "select 1" + " + 1".repeat(n), "1,000");
    assertLimit(1000, n -> "select " + "not ".repeat(n) + "true", "1,000");
  }

  @Test
  void chainsOfAndAndOrAreFlat() {
    Expr chain = StatementParser.parseExpression("a = 0" + " or a = 1 and b".repeat(20_000));
    assertThat(chain.children()).hasSize(20_001);
  }

  @Test
  void subqueryNesting() throws Exception {
    assertLimit(64, n -> "select * from (".repeat(n) + "select 1" + ") t".repeat(n), "64");
  }

  @Test
  void inList() throws Exception {
    assertLimit(100_000, n -> "select a in (" + "1, ".repeat(n - 1) + "1)", "100,000");
  }

  @Test
  void nothingNestsWithoutEnd() {
    int n = 50_000;
    assertRefused("(".repeat(n) + "select 1" + ")".repeat(n), "1,000");
    assertRefused("select 1 from " + "(".repeat(n) + "t" + ")".repeat(n), "1,000");
    assertRefused("select 1 from t" + ", t".repeat(n), "1,000");
    assertRefused("select 1 order by " + "(".repeat(n) + "1" + ")".repeat(n), "1,000");
    assertRefused("create table t (a " + "array<".repeat(n) + "int" + ">".repeat(n) + ")", "1,000");
    assertRefused("from (".repeat(n) + "select 1" + ") t select 1".repeat(n), "1,000");
  }
}
